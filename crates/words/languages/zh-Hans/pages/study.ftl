## Learning

learn-heading = 边玩边学。
learn-lede = 在真正的棋盘上花十分钟，一次学一条规则，就可以开始第一局了。
learn-courses = 课程
learn-puzzles = 练练眼力
learn-puzzles-help = 必得的吃子、围困、终点冲刺和稳赢的牌局，从入门到极难。每天都有一道新题。
learn-puzzles-link = 做习题
learn-analysis = 弄清原因
learn-analysis-help = 打开任意一局，看看转折点在哪里、怎样走更好；也可以摆出你实体棋盘上的局面。
learn-analysis-link = 打开分析棋盘
learn-begin = 开始
learn-carry-on = 继续
learn-again = 再学一遍
learn-progress = { $count ->
    [0] { $all } 节小课
   *[other] 已完成 { $count } 节，共 { $all } 节
}
learn-failure = 无法获取课程

## A lesson or a puzzle on the board

exercise-done = 完成
exercise-show = 看答案
exercise-illegal = 不合规则。
exercise-missed = 不太对。
exercise-try = 试试：
exercise-try-spoken = 试试{ $what }。

## A course

course-title = 课程
course-list = 课程目录
course-failure = 无法打开这节课
course-go = 前往课程
course-no-such-lesson = 没有这节课，链接可能不完整。
course-done = （已完成）
course-tally = 已完成 { $count }/{ $all }
course-ready = 你可以开始对弈了！
course-first-game = 开始第一局
course-well-done = 做得好！
course-next = 下一课
course-left = 做得好！还剩 { $count } 节课。
course-go-to = 前往“{ $title }”
course-place = { $title }，第 { $count } 课，共 { $all } 课

## Puzzles

puzzles-list = 全部习题
puzzles-daily-solved = 你已经解出来了，明天还有新题。
puzzles-more = 更多习题
puzzles-solve = 去解题
puzzles-no-such = 没有这道题。链接可能不完整，或来自其他版本的 Parlour。
puzzles-failure = 无法打开这道题
puzzles-another = 换一道题
puzzles-solved-before = 这道题你以前解出过。
puzzles-hinted = 不用提示再解一遍，就能打上勾。
puzzles-hinted-before = 之前的提示帮了忙，现在你已经会了。
puzzles-missed-before = 虽然不是一次成功，但你做到了。
puzzles-unaided = 全靠你自己想出来的。
puzzles-shown = 就是这样。
puzzles-solved = 解出来了！
puzzles-next = 下一题
puzzles-new-here = 还不会玩？
puzzles-all-levels = 全部难度
puzzles-difficulty = 难度
puzzles-number = 第 { $number } 题
puzzles-seat = 你执{ $seat-name }。只要可行，哪种解法都算。
puzzles-is-solved = 已解出
puzzles-tally = 已解出 { $count }/{ $all }

## Openings

openings = 开局库
openings-stepper = 逐步浏览变化
openings-explore = 从这里开始研究
openings-help = 这些变化由引擎自己算出，适用于两人标准规则。开局库的其余内容见分析棋盘。
learn-openings = 开个好局
learn-openings-help = 逐步浏览引擎找到的最佳开局，看看每一种该如何应对。
openings-of = { $title }开局
openings-whose = { $seat-name }胜率
openings-empty = 此服务器的开局库是空的。
openings-failure = 无法获取开局
openings-to-lessons = 前往课程
