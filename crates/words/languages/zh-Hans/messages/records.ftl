## Options, positions and cards, as they are typed

field-not-a-pair = “{ $word }”不是“键=值”的形式
field-unknown = 这里没有“{ $key }”这个键：{ $mend }
field-missing = 缺少 { $key }=
field-too-many = 键的数量超过了 { $most } 个
card-unknown = “{ $text }”不是一张牌：牌写作 A、2 到 9、T、J、Q、K，鬼牌写作 X
card-too-many = 牌的数量超过了 { $most } 张
script-too-few = 列出的随机牌太少：已给出的 { $given } 张之后还需要一张
script-impossible = 第 { $place } 张随机牌是 { $card }，但那里已经没有 { $card } 可取
script-left-over = 列出的随机牌太多：最后一步之后还剩 { $count } 张
option-syntax = 选项：{ $cause }
option-unknown = { $game } 没有“{ $key }”这个选项：{ $mend }
option-value = 选项 { $key }={ $value }：{ $cause }

## The syntax of a record

at-line = 第 { $line } 行：{ $cause }
record-not-utf8 = 这不是 UTF-8 文本：请将文件另存为 UTF-8
record-no-tags = 这里没有棋谱：棋谱以 [Game "barragoon"] 这样的标签开头
record-bad-tag = { $text }：标签应写成 [Name "value"]，且不能换行
record-bad-label = “{ $name }”不能用作标签：请用一个不与游戏自带标签重名的单词
record-unexpected-tag = 这里只能写着法，不能写标签
record-prose = { $text }：这不是着法；评注请写在{ "{花括号}" }里
record-late-result = { $text }：结果应写在着法上方的 Result 标签里，或以 1-0 这样的比分结尾
record-after-score = { $text }：此前对局已以 { $score } 结束；评注请写在{ "{花括号}" }里
record-bad-mark = { $text }：评价符号应写作 $0 到 $255
record-unopened = 这个 { $bracket } 没有对应的左括号
record-unclosed = 这个 { $bracket } 没有闭合
record-dangling = 变化或评价符号必须跟在着法之后
record-too-large = 一份棋谱最多只能有 { $most } { $what ->
    [tags] 个标签
    [actions-comments-and-marks] 个着法、注释和符号
    [variations-inside-one-another] 层嵌套的变化
   *[bytes] 字节
}

## A record against the rules

replay-in-tag = { $tag } "{ $value }"：{ $cause }
replay-in-cards = Cards 标签：{ $cause }
replay-in-variation = 该变化的 [%cards]：{ $cause }
replay-newer-format = 此版本最高只能读取格式 { $format }；请升级 Parlour 后再打开
replay-bad-format = 格式应为整数，例如 { $format }
replay-score-differs = 这表示“{ $closing }”，但 Result 标签写的是“{ $stated }”
replay-result-differs = 按着法得出的结果是“{ $real }”
replay-no-game = 缺少 Game 标签：请加上，例如 [Game "barragoon"]
replay-score-in-crowd = 比分只适用于两人对局；请把胜方写在 Result 标签里，并以 * 结尾
replay-bad-result = 结果应为 *、胜方的座位，或 draw 加上战平的各座位
replay-unterminated = 未结束的对局，其结果应为 *
