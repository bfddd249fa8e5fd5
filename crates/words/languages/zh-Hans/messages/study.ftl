## Puzzles

puzzle-needs-tag = 习题需要 { $name } 标签
puzzle-bad-number = 习题的 { $name } 应为较小的数字
puzzle-not-one = 对局已结束，或没有这个主题
puzzle-right-so-far = 目前都对。题目：{ $task }
puzzle-missed = 这样无法在规定步数内必然达成。
study-after-miss = { $action }：这一步不对，后面不能再接着法

## Refusals

study-bad-tag-name = “{ $name }”不能用作其他标签的名称
study-no-such-course = 没有这门课程：/api/games 列出了所有游戏
study-no-such-lesson = 本课程没有这节课
study-no-book = 这个游戏没有开局库
study-too-many-actions = 分析棋盘最多容纳 10,000 步
study-no-such-puzzle = 没有这道题，请检查链接
study-nothing-to-judge = 这个变化中没有可评判的着法
study-empty-record = 这份棋谱是空的
study-too-many-notes = 这份棋谱的注释和符号太多
study-too-many-tags = 这份棋谱的标签太多
study-other-review = 这份复盘属于另一局
study-node-order = 节点必须排在其父节点之后
study-too-deep = 棋谱的变化最多只能嵌套 100 层
