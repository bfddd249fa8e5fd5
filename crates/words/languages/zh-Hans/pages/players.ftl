account = 账户
account-tabs = 对局与玩家
account-failure = 无法显示你的账户
account-lede = 你随时可以以访客身份游玩。有了名字，你的对局、等级分和课程进度就能跟随你到任何设备。
account-as-guest = 这里不能使用 { $name } 这个名字，所以你将以访客身份游玩。如果它是你的，请在“账户”中登录。
account-new = 第一次来？
account-new-help = 不需要邮箱和密码。这个浏览器里的对局都会归你所有。
account-closed = 本服务器仅限受邀玩家。请向管理员索取链接。
account-make = 就用这个名字
account-sign-in = 登录
account-name = 名字
account-password = 密码
account-sign-in-help = 没有密码？请在已登录的设备上打开“账户”，选择“添加设备”。
account-link-question = 以 { $name } 的身份登录？
account-link-help = 只有在这个链接是你自己生成的情况下才继续。这个浏览器将保持登录。
account-reset-help = 这会清除你的密码，并让你的其他设备全部退出登录。
account-link-failure = 这个链接无效
account-profile = 我的主页
account-rename = 改名
account-rename-help = 以前的棋谱会保留你当时的名字。
account-sharers = 谁在玩？
account-sharers-help = 几个人可以共用这个浏览器，各自保留自己的对局。使用它的任何人都可以在他们之间切换。
account-somebody-else = 换一个人
account-devices = 设备
account-this-device = 本设备
account-program = 一个程序
account-add-device = 添加设备
account-add-device-help = 请在你的另一台设备上打开。它在 15 分钟内有效，且只能用一次。打开它的人就能以你的身份游玩，所以不要给别人。
account-sign-out = 退出登录
account-sign-out-question = 在这里退出登录？
account-sign-out-help = 再次登录需要你的密码，或你另一台设备上生成的链接。
account-last-way-in = 你没有密码，也没有其他设备，退出后只有服务器管理员才能让你重新登录。请先设置密码。
account-no-password = 有了密码，即使这个浏览器的数据被清除，你也能在任何地方登录。
account-has-password = 你可以用名字和密码在任何地方登录。
account-set-password = 设置密码
account-change-password = 修改密码
account-old-password = 当前密码
account-new-password = 新密码
account-new-password-help = 至少 8 个字符。你的其他设备将退出登录。
account-password-saved = 密码已保存。
account-blocked = 已屏蔽的玩家
account-data = 你的数据
account-download-games = 已结束的对局
account-download-rest = 等级分与进度
account-delete = 删除我的账户
account-delete-question = 永久删除你的账户？
account-delete-help = 你的等级分、进度以及与电脑的对局都会被删除，进行中的对局按认输处理。其他人仍会保留与你的对局，其中显示你当时的名字。

push-title = 通知
push-switch = 在本设备上
push-switch-help = 轮到你、收到挑战、有人入座或时间快用完时。
push-impossible = 这个浏览器或服务器无法发送通知。任何打开的页面仍会在轮到你时提醒你。
push-offer = 轮到你时要通知你吗？
push-yes = 通知我
push-no = 不用了
push-on = 轮到你时会通知你。
push-denied = 这个浏览器不允许 Parlour 发送通知。你可以在本网站的浏览器设置里开启。
push-failed = 这个浏览器无法开启通知。

rated = 计分
rated-help = 计入等级分。不能使用提示，也不能悔棋。
terms-game = 游戏
quick-title = 马上找人对局
quick-looking = 正在寻找对手……
quick-nobody = 还没有人来。你可以继续等待，或与水平相当的电脑对局。
quick-bot = 改和电脑下
challenge = 挑战
challenges = 收到的挑战
challenge-title = 挑战一位玩家
challenge-whom = 对方的名字
challenge-by-name = 或按名字挑战一位玩家
challenge-sent = 已向 { $name } 发出挑战。
challenge-accept = 接受
challenge-decline = 谢绝
join-rated = 本局计分
join-as = 你将以 { $name } 的身份游玩。
join-not-you = 不是你？
join-sign-in = 以前在这里玩过？登录
player-guest = 访客

profile = 玩家
profile-failure = 无法显示这位玩家
profile-since = { $date } 加入
profile-banned = 这位玩家已被封禁。
profile-games = 对局
profile-unrated = 还没有计分对局
profile-provisional = 暂定，已下 { $count } 局计分对局
profile-settled = 已下 { $count } 局计分对局
profile-graph = 等级分在 { $count } 局中从 { $first } 变为 { $last }。
profile-results = 战绩
profile-against = 你对 { $name }
profile-tally = { $wins } 胜 { $draws } 和 { $losses } 负
profile-mistakes = 可以改进的地方
profile-mistakes-help = 你复盘自己的对局时最常出现的失误。只有你能看到。
profile-mistake = { $kind ->
    [missed-win] 错失胜机
    [allowed-loss] 放任败局
    [lost-tile] 送子
    [missed-attack] 错过进攻
    [barragoons] 白送路障
    [room] 失去活动空间
    [slow-move] 前进太少
    [ladders] 搭桥与堵桥
    [stragglers] 棋子掉队
    [weak-duel] 胜算不高的决斗
    [wasted-card] 浪费大牌
    [jokers] 鬼牌的使用
    [pairs] 对子的兑换
   *[spaces] 骑士的站位
}
profile-block = 屏蔽
profile-unblock = 取消屏蔽
profile-block-question = 屏蔽 { $name }？
profile-block-help = 你将不再收到对方的挑战，看不到对方的聊天，也不会与对方配对。

leaderboard = 排行榜
leaderboard-lede = 等级分不再是暂定的玩家才会上榜，这大约需要十几局计分对局。
leaderboard-failure = 无法显示排行榜
leaderboard-nobody = 还没有人上榜
leaderboard-place = 名次
leaderboard-player = 玩家
leaderboard-rating = 等级分
leaderboard-games = 局数

archive = 对局库
archive-lede = 已结束的对局：你自己的，以及所有公开的。
archive-failure = 无法显示对局库
archive-whose-games = 谁的对局
archive-mine = 我的
archive-a-players = 某位玩家的
archive-all = 全部公开对局
archive-opponent = 对手
archive-result = 结果
archive-any = 不限
archive-won = 胜
archive-drawn = 和
archive-lost = 负
archive-since = 从
archive-until = 到
archive-search = 搜索
archive-nothing = 没有符合条件的对局。
archive-download = 全部下载
leaderboard-bots = 机器人
