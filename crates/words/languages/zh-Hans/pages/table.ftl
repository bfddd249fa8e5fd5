## The page

at-table-title = 棋桌
at-table-result = 结果
at-table-hide-hand = 隐藏手牌
at-table-hide = 隐藏
at-table-curtain = 遮挡
at-table-empty-seats = 空位
at-table-players = 玩家
at-table-undo = 悔棋
at-table-overlay = 辅助
chat-title = 聊天
chat-messages = 消息
chat-say = 说点什么
chat-send = 发送
chat-host = 房主
chat-readers = { $listed ->
    [yes] 此服务器上的任何人
   *[no] 任何有棋桌链接的人
}在对局中和对局后都能看到这些内容。
chat-spectators = { $count } 人观战
at-table-missing = 没有这张棋桌
at-table-missing-help = 链接可能不完整，或者棋桌已被清理。
at-table-failure = 无法打开棋桌
typing-title = 如何输入着法
typing-legal = 你现在可以走
typing-help = 着法输入说明
player-days-left = { $days }天{ $hours }时
player-you = 你
player-here = 本机
player-online = 在线
player-away = 离开
player-stand-in = { $level } 级电脑代下
player-low-time = 剩余时间不足二十秒。

## Whose turn it is, and the line

status-set = 棋桌已就绪
status-turn = 轮到{ $name }
status-spoken = { $lead }。{ $detail }
status-offline = 你已离线，正在重新连接……
status-clocks-run = 除非是服务器本身故障，否则棋钟会继续走。
status-will-not-wait = 如果这期间人到齐了，对局不会一直等你。
status-may-go-on = 如果时间太长，其他人可以不等你继续。
status-safe = 你的对局不会丢失。
status-online = 已重新连接。
status-host-knows = 本局由房主摆设，房主可能知道牌面。
status-hand-known = 房主给{ $name }发了新链接，其手牌可能已被他人知道。
line-not-sent = 你已离线，操作未能发出。请在连接恢复后重试。
line-not-answered = 连接中断了。棋桌稍后会显示操作是否成功。
line-unseated = 此浏览器已不再拥有该座位。
line-unseated-why = 座位链接已被撤销或更换：要继续对局，请索取新链接。

## Acting

acting-refused = 该着法被拒绝了。
acting-not-allowed = 不能这样走。
acting-in-the-past = 这是之前的局面。请回到对局再走。
acting-hint = 提示：{ $action }
acting-wait = 现在最好先等一等。
acting-confirm-question = { $action }？
acting-confirm = 确认
acting-looking-back = 正在回看第 { $count } 步，共 { $all } 步。
acting-to-the-end = 回到终局
acting-to-the-game = 回到对局
acting-play-hint = 就这样走

## Offers. `actions` is a list of the first two.

offer-your-action = 你的“{ $action }”
offer-their-action = { $name }的“{ $action }”
offer-theirs = { $kind ->
    [draw] { $name }提议和棋。
    [rematch] { $name }想再来一局。
   *[takeback] { $name }请求悔棋，撤回{ $actions }。
}
offer-yours = { $kind ->
    [draw] 你提议了和棋。
    [rematch] 你提议再来一局。
   *[takeback] 你请求悔棋，撤回{ $actions }。
}
offer-awaited = 等待{ $names }回应。
offer-accept = 同意
offer-decline = 拒绝
offer-withdraw = 撤回

## Being out, and being away

out-you = { $by }淘汰了你。
out-them = { $by }淘汰了{ $name }。
out-finishing = 电脑正在下完余下的对局……
out-skip = 直接看结果
away-no-clock-yet = 棋钟尚未启动。
away-you-begin = 如果你在 { $time }内不走第一步，对局将被取消。
away-they-begin = 如果{ $name }在 { $time }内不走第一步，对局将被取消。
away-you-forfeit = 如果你在{ $time }内没有开始，将被判负。
away-they-forfeit = 如果{ $name }在{ $time }内没有开始，将被判负。
away-who = { $names }{ $count ->
    [1] 不在
   *[other] 都不在
}。
away-soon = { $time }后你可以{ $remedy ->
    [start] 不等对方直接开始
    [bot] 让电脑代下，直到对方回来
   *[claim] 申请判胜，或让电脑代下
}。
away-start = 直接开始
away-bot-for-now = 暂由电脑代下
away-bot = 让电脑代下
away-claim = 申请判胜
away-bot-for-you = 电脑正在替你下。
away-bot-for = 电脑正在替{ $name }下。
away-return = 收回座位

## Passing one screen round

curtain-sending = 正在发送{ $name }的操作……
curtain-show = 显示{ $name }的手牌
curtain-pass = 请把屏幕交给{ $name }
curtain-look = 在别人的回合看牌，以便出鬼牌
curtain-hidden = 手牌已隐藏
curtain-joker = 鬼牌……

## Empty seats, invites and links

waiting-bot-for = 由电脑执{ $seat-name }
waiting-how-strong = 多强？
waiting-seat-the-bot = 让电脑入座
waiting-invite = 邀请
waiting-seat-a-bot = 换成电脑
waiting-sit = 坐这里
waiting-not-here = 还没到
waiting-for-cards = 人到齐后你就能看到手牌。
waiting-for-start = 人到齐后对局开始。
waiting-leave = 离座
invite-title = 邀请朋友
invite-help = 最先扫码或打开链接的人执{ $seat-name }，无需注册。
invite-each-seat = 每个座位各有一个链接
link-title = 在其他设备上玩
link-help = 请勿外传此链接：打开它的人将执{ $seat-name }，能看到你看到的一切{ $host ->
    [yes] ，并和你一样是房主。
   *[no] 。
}链接只能用一次，可在菜单中撤销。
link-revoke-question = 撤销该座位的链接？
link-revoke-help = 未打开的链接将失效，其他通过链接加入的设备都会失去座位。
link-revoke = 撤销
link-revoked = 链接已撤销。
link-reissue-question = 为{ $name }生成新链接？
link-reissue-help = 在新链接被打开之前，{ $name }的设备将失去座位。{ $cards ->
    [yes] 所有人都会得知该手牌可能已泄露，棋谱中也会注明。
   *[no] 所有人都会收到通知。
}
link-reissued = { $name }的新链接
link-reissue = 生成新链接
invite-to-watch = 邀请观战
invite-to-watch-help = 有此链接的人都可以观战，但不能行棋，也看不到手牌。
join-name = 你的名字
join-go = 前往棋桌
join-no-seat = 此链接无法入座
join-second-seat = 此浏览器已在这里执{ $seats-name }，这将是第二个座位
join-company = 已入座：{ $names }
join-title = 加入{ $title }对局
join-take = 入座
join-watch = 只观战
join-rename = 修改名字
join-save = 保存
leave-question = 让出座位？
leave-public = 之后任何人都可以坐这个座位。
leave-private = 要回来需要新的邀请。
leave-confirm = 让出

## The result

result-to-rematch = 前往新一局
result-rematch = 再来一局
result-download = 下载
result-resigned = （已认输）
result-bot-finished = （由电脑下完）
result-places = 名次

## The menu

menu-title = 本桌
menu-rules = 本桌规则
menu-download = 下载棋谱
menu-other-device = 在其他设备上使用{ $seat ->
    [mine] 我
   *[other] { $seat-name }
}的座位
menu-revoke = 撤销{ $seat ->
    [mine] 我
   *[other] { $seat-name }
}的座位链接
menu-rename = 修改{ $seat ->
    [mine] 我
   *[other] { $seat-name }
}的名字
menu-new-link = 为{ $name }生成新链接
menu-offer-draw = 提和
menu-agree-draw = 议和
menu-agree-draw-question = 同意和棋？
menu-agree-draw-help = 对局将立即结束，不分胜负。
menu-resign = 认输
menu-resign-question = 确定认输？
menu-resign-for = 替{ $name }认输？
menu-resign-bot = 电脑会接手这个座位，让其他人下完。
menu-resign-loss = 对局将立即结束，判你负。
menu-leave = 让出座位
menu-cancel = 解散棋桌
menu-call-off = 取消对局
menu-cancel-help = 对局将对所有人结束，不计结果，大家会得知是你结束的。

## The rules at a table

about-a-day = 一天
about-absence = 如果该走的一方离开达 { $time }，{ $crowd ->
    [yes] 其他人可以让电脑代下，直到其回来
   *[no] 对方可以申请判胜
}
about-first-action = 如果有人超过 { $time }仍未走第一步，对局将被取消
about-no-hints = 提示已关闭，棋谱和分析棋盘要到对局结束后才能使用。无法阻止玩家在别处借助引擎，这只能靠自觉
about-no-deadline = 没有时限，想多久都可以
about-hints = 允许使用提示
about-public = 已在大厅中公开
about-private = 只有持链接的人才能找到本桌
