## Refusals

table-no-deadline = 受邀玩家之间不计时的对局没有时限
table-nobody-absent = 目前没有可以不再等待的玩家
table-not-away-long = 该玩家离开的时间还不够长
table-no-win-by-claim = 超过两人时不能申请判胜，请让电脑代下
table-no-stand-in = 没有电脑在替你下
table-resigned-for-good = 你已认输，这个座位将由电脑下完
table-bot-plays-first = 你已超时，这一步先由电脑来走
table-which-seat = 请用 ?seat= 指明由你的哪个座位操作
table-seats-only = 只有本桌的玩家才能这样做
table-host-only = 只有房主才能这样做
table-not-your-seat = 这个座位不是你的
table-no-hints = 本桌还有其他玩家，且开桌时未允许提示
table-cards-not-shown = 对局开始后才能看到你的手牌
table-wrong-token = 该令牌在本桌无效：可能已被撤销，或座位链接已更换
table-too-many-guests = 本桌进出的人太多了，请向房主索取邀请
table-long-name = 名字最多 40 个字符
table-bad-clock = 计时：基本用时为 1 到 86400 秒，加秒最多 3600 秒
table-bad-days = 计时：每步可以是 1 到 30 天
table-bot-plays = 这个座位现在由电脑在下
table-still-playing = 还有人在下
table-hurrying = 电脑已经在加快了
table-stale = 对局在你上次看到之后已有变化
table-chat-off = 此服务器已关闭聊天
table-no-chat-for-spectators = 只有玩家和房主可以发言
table-chat-length = 一条消息应为 1 到 500 个字符
table-person-is-back = 该座位的玩家已经回来了
table-link-spent = 此链接已被打开或撤销：请在拥有该座位的设备上重新生成
table-no-link = 这个座位没有可撤销的链接
table-nothing-to-take-back = 没有玩家有可撤回的着法
table-one-seat-a-device = 公开棋桌上每台设备只能占一个座位：请改为不公开，或邀请其他人各自入座
table-no-game = 请指明要玩的游戏，或提供棋谱
table-position-and-record = 局面和棋谱只能提供其一
table-other-game = 这是另一种游戏的棋谱
table-other-options = 选项与棋谱中的不一致，请不要另行指定
table-empty-record = 棋谱是空的
table-several-records = 这段文本包含多局对局，请只发送其中一局
table-no-draw-with-bots = 电脑不接受和棋
table-offered-already = 你已经提出过了
table-draw-again-later = 下一步之后才能再次提和
table-takeback-again-later = 下一步之后才能再次请求悔棋
table-rematch-asked = 你已提议过再来一局，现在该由其他人来提了
table-before-stand-in = 那一步是在电脑替离开的玩家代下之前走的
table-not-over = 对局尚未结束
table-rematch-made = 新的一局已经开好了
table-never-started = 本桌从未开局，请另开一桌
table-offer-not-yours = 这个提议不需要你回应
table-no-offer = 目前没有这样的提议
table-closed = 本桌已关闭
table-invite-spent = 此邀请已被使用或撤回，请向房主另要一个
table-by-invite = 本桌仅限受邀者，请向房主索取邀请
table-seat-gone = 这个座位已经有人了，但你可以观战
table-one-seat-a-person = 你已经入座了，公开棋桌上每人只能占一个座位
table-started = 对局已经开始，请改为取消对局或认输
table-not-a-guest = 这是开桌时的座位，请改为解散棋桌
table-seat-taken = 这个座位已经有人了：如果链接丢失，请重新生成
table-seat-is-a-bot = 这个座位由电脑在下
table-no-reissue-in-public = 在公开棋桌上，房主无权处置已有人的座位
table-holder-present = 该座位的玩家就在桌上，可以自己生成链接
table-not-a-bot = 电脑应为 random，或 level:1 到 level:8
table-seat-not-open = 这个座位没有在等人
table-not-started = 对局尚未开始：还有座位在等人
table-too-late-to-call-off = 只有在自己走第一步之前才能取消对局
table-host-cancels = 只有房主才能解散未开局的棋桌，你可以离座
table-record-hidden = 棋谱会显示所有手牌，要等对局结束才能获取
table-no-such-view = 对局还没有走这么多步
table-not-found = 没有这张棋桌：请检查链接，它可能已过期或被删除
table-no-such-seat = 本桌没有“{ $name }”这个座位
table-no-such-player = 没有“{ $name }”这种玩家：请用 human、open、random、level:1 到 level:8 或 baseline:NAME
table-allowance-spent = 每张棋桌为每人最多保存 { $most } 条消息、提议和链接，你的已用完；你仍可以行棋和认输
table-damaged = 棋桌日志的第 { $entry } 条已损坏，或由更新版本的 Parlour 写入
table-waiting-for = 现在轮到{ $actor-name }

## How a table stands

table-person = { $name }（{ $seat-name }）
table-nameless = { $seat-name }
table-waiting-to-join = 等待{ $seats-name }加入
table-cancelled = 房主取消了对局，不计结果
table-cancelled-by = 房主{ $person }取消了对局，不计结果
table-called-off = { $person }取消了对局，不计结果
table-no-show = { $person }未能及时开始，不计结果
table-at-limit = 对局步数已达棋桌上限，不计结果
table-bot-finished-for = { $name }{ $why ->
    [resignation] 认输
    [time] 超时
    [abandoned] 离开
   *[other] 停止对弈
}后，由电脑执{ $seat-name }下完
table-bot-finished = 原玩家{ $why ->
    [resignation] 认输
    [time] 超时
    [abandoned] 离开
   *[other] 停止对弈
}后，由电脑执{ $seat-name }下完

## Notices

notice-host-knows-cards = 本局由房主摆设，房主知道牌面
notice-joined = { $person }已入座
notice-challenge-declined = { $name }谢绝了挑战。
notice-left = { $person }让出了座位
notice-reissued = 房主更换了{ $person }的链接，旧链接已失效
notice-reissued-hand = 房主更换了{ $person }的链接，旧链接已失效，其手牌可能已被他人知道
notice-bot-seated = 房主把{ $seat-name }交给了电脑
notice-took-back = { $person }悔棋，撤回了{ $actions }
notice-action = { $seat-name }的 { $action }
notice-more-actions = 另外 { $count } 步
notice-bot-asked = { $person }让电脑替{ $absent }代下，直到其回来
notice-bot-plays-on = { $person }{ $why ->
    [resignation] 已认输
    [time] 已超时
    [abandoned] 已离开
   *[other] 未继续对弈
}，由电脑接手
notice-returned = { $person }回来了，继续对弈
notice-withdrew = { $person }撤回了{ $offer ->
    [draw] 和棋提议
    [takeback] 悔棋请求
   *[rematch] 再来一局的提议
}
notice-declined = { $person }拒绝了{ $offer ->
    [draw] 和棋提议
    [takeback] 悔棋请求
   *[rematch] 再来一局的提议
}
