## Forms

form-name = { $it ->
    [you] 你
    [red] 红方
    [yellow] 黄方
    [green] 绿方
    [blue] 蓝方
    [purple] 紫方
    [orange] 橙方
    [white] 白方
    [brown] 棕方
    [black] 黑方
   *[other] { $it }
}
form-moves-spelled = { $it ->
    [1] 一步
    [2] 两步
    [3] 三步
    [4] 四步
   *[other] { $it } 步
}

## Joining

verbatim = { $text }
two-sentences = { $first }。{ $second }
list-comma = { $first }、{ $second }
list-and = { $first }和{ $second }
list-or = { $first } 或 { $second }
fault-at = { $place }：{ $cause }

## How to mend what was typed

mend-nearest = 你是想写 { $nearest } 吗？
mend-use = 请用 { $known }
mend-none = 没有可选项
mend-number = 请用 { $min } 到 { $max } 之间的整数
given-twice = { $what } 出现了两次

## Every game

game-over = 对局已结束
