## Seats

new-who = 谁来玩？
new-here = 本机
new-online = 在线
new-bot = 电脑
new-online-help = 你会得到一个链接和二维码，可以发给朋友。
new-match-me = 旗鼓相当
new-name = 名字（可不填）
new-starts = 先手
new-rotated = 每个人都换到了下一种颜色。
new-swap = 交换颜色
new-rotate = 依次轮换颜色
new-level-of = { $seat-name }的等级
new-name-of = { $seat-name }的名字
new-who-plays = 谁执{ $seat-name }
climb-start = “旗鼓相当”从 1 级开始，随你的战绩升降。
climb-unbeaten = “旗鼓相当”现为 { $level } 级。赢棋即可升级。
climb-best = “旗鼓相当”现为 { $level } 级。你战胜过的最高等级：{ $best } 级。
climb-next = 下一局

## The clock

new-clock = 计时
new-minutes = 按分钟
new-days = 按天
new-days-each = 每步天数
new-minutes-each = 每方分钟数
new-increment = 每步加秒

## Length and variations

new-duration = 约 { $rounds } 轮，{ $minutes } 分钟左右
new-takes = 一局{ $duration }。
new-length = { $label }：{ $duration }。{ $meaning }。
new-how-long = 玩多久？
new-how-many = 人数
new-variations = 变体规则
new-reset = 恢复标准规则
new-bad-number = “{ $label }”必须是 { $min } 到 { $max } 之间的整数。
new-bad-option = 变体规则中的“{ $label }”有误：{ $cause }。

## The page

new-title = { $title }新对局
new-invite = 开桌并邀请
new-start = 开始对局
new-goes-on = 你保存的对局将从第 { $count } 步之后继续。
new-public = 在大厅中公开
new-public-help = 此服务器上的任何人都可以坐到空位上。
new-hints = 允许提示
new-hints-help = 所有人都可以使用提示、辅助标记和分析。即使关闭，不借助引擎也只能靠自觉。
new-failure = 无法开桌
new-connected = { $name }（{ $rating }），已连接
new-connected-twice = 已连接的机器人在一桌只能占一个座位。
new-connected-gone = 该机器人已断开连接，请另选一个。
