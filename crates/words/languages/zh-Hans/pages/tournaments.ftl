tournament = 比赛
tournaments = 比赛
tournaments-lede = 俱乐部之夜、联赛和赛季，线上和实体棋盘皆可。
tournaments-none = 还没有比赛
tournaments-how = 你组织或参加的比赛会列在这里。想参加比赛，请向组织者索取链接。
tournament-failure = 无法显示
tournament-new = 新建比赛
tournament-usual-name = { $date }俱乐部之夜
tournament-name = 名称
tournament-table-size = 每桌人数
tournament-system = 赛制
tournament-swiss = 瑞士制
tournament-round-robin = 循环赛
tournament-round-robin-help = 轮数以所有人都相遇为准，最多 50 位参赛者。
tournament-round-total = 轮数
tournament-where = 对局方式
tournament-online = 线上
tournament-on-wood = 实体棋盘
tournament-wait-minutes = 缺席判负前等待的分钟数
tournament-league-help = 这就是通讯联赛。第一步的天数与其他各步相同。
tournament-bots = 允许机器人参赛
tournament-bots-help = 由作者连接到本服务器的程序。
tournament-rated-help = 玩家之间的对局计入等级分，实体棋盘也算。
tournament-names = 名单
tournament-names-help = 每行一个，从下一轮起参加编排。
tournament-names-or-link = 每行一个，强者在前。也可以留空，让大家通过链接报名。
tournament-name-count = { $count } 个名字
tournament-season = 赛季
tournament-season-help = 可不填。你的同一赛季的比赛会汇总成一张总表。
tournament-own-name-help = 有了名字，你就能在自己的任何设备上管理比赛。计分比赛必须填写。
tournament-make = 创建比赛

tournament-entering = 报名中
tournament-round-of = 第 { $round } 轮，共 { $rounds } 轮
tournament-over = 已结束
tournament-round = 第 { $round } 轮
tournament-round-short = { $round } 轮
tournament-which-round = 选择轮次
tournament-round-count = { $count } 轮
tournament-entrant-count = { $count } 位参赛者
tournament-to-a-table = 每桌 { $count } 人
tournament-wait-rule = { $time }内未走第一步即判负。
tournament-share = 邀请
tournament-share-help = 有这个链接的人都能关注比赛，报名开放期间还可以报名。
tournament-scan = 扫码报名
tournament-wall = 大屏幕
tournament-print = 打印本页
tournament-csv = 成绩（CSV）
tournament-records = 全部棋谱
tournament-show = 显示内容
tournament-pairings = 对阵
tournament-standings = 排名
tournament-crosstable = 交叉表
tournament-crosstable-help = 每轮依次显示对手在本表中的编号、座位和得分。− 表示弃权。
tournament-nobody = 还没有人报名。
tournament-points = 积分
tournament-place-mark = 第{ $place }
tournament-bye = 轮空
tournament-byes = 轮空：{ $names }
tournament-requested-byes = 申请轮空：{ $names }
corrections = 更正记录
correction-board = 第 { $round } 轮第 { $board } 台：{ $before } 改为 { $after }
correction-unpaired = 第 { $round } 轮的对阵已撤销。
season-lede = 各场比赛的积分总和。

scoring-title = 积分与破同分
scoring-of-two = 胜得 1 分，和得 ½ 分。
scoring-by-place = 按名次计分，从第一名的 1 分等差递减到最后一名的 0 分，并列者平分。
scoring-swiss-byes = 轮空得 1 分。前两次申请轮空各得 ½ 分。积分相同时依次比较：
scoring-round-robin-byes = 轮空得 1 分；但若各轮参赛者有变动，轮空不得分。积分相同时依次比较：
scoring-average-byes = 轮空得 ½ 分，相当于一局的平均得分。积分相同时依次比较：
scoring-unopposed = 没有对手的轮次，按对手与你同分计算。
scoring-shared = 一轮有多位对手时，取其平均值。
tie-break-short = { $kind ->
    [buchholz] 对手分
    [sonneborn-berger] 索伯分
    [direct-encounter] 直胜
    *[wins] 胜局
    }
tie-break-name = { $kind ->
    [buchholz] 布赫霍尔茨分
    [sonneborn-berger] 索内本–伯格分
    [direct-encounter] 相互对局成绩
    *[wins] 获胜局数
    }
tie-break-meaning = { $kind ->
    [buchholz] 你所有对手的积分之和。
    [sonneborn-berger] 你战胜的对手的积分，加上与你战和的对手积分的一半。
    [direct-encounter] 同分者彼此都已交手时，你在这些对局中的得分。
    *[wins] 你独得第一的对局数。
    }

own-title = 你的报名
own-enter = 报名
own-enter-as = 以 { $name } 报名
own-claim = 名单上已有我
own-which-name = 你在名单上的名字
own-claim-help = 如果与你的玩家名不同，需要组织者确认。
own-that-is-me = 这是我
own-asked = 正在等待组织者确认你就是 { $name }。
own-entered = 你已以 { $name } 报名
own-score = 第 { $place } 名 · 积分：{ $points }
own-wait = 请保持本页打开，下一局编排好后会立即显示。
own-bye = 本轮你轮空。
own-board = 第 { $round } 轮：第 { $board } 台
own-seat = 你执{ $colour }，对手是 { $names }。
own-to-seat = 前往座位
own-options = 轮空或退赛
own-withdrawn = 你已退赛，不会再被编排。
own-no-show = 你错过了对局，重新加入后才会再被编排。
entrant-withdrawn = 已退赛
entrant-no-show = 缺席
entrant-unclaimed = 认领前用实体棋盘
entrant-sits-out = 申请轮空：第 { $rounds } 轮
entrant-ask-bye = 申请轮空
entrant-withdraw = 退赛
entrant-rejoin = 重新加入
entrant-remove = 从名单中移除
entrant-rename = 改名
entrant-release = 解除认领
entrant-release-help = 这些成绩将不再属于玩家 { $name }，正在进行的对局会结束。

desk-title = 组织者工作台
desk-ready = { $count } 位参赛者已就绪。
desk-open-boards = 还有 { $count } 台没有结果。
desk-pair = 编排第 { $round } 轮
desk-unpair = 撤销第 { $round } 轮
desk-unpair-help = 该轮对局将无结果结束，所有人都能看到撤销记录。
desk-add = 添加名字
desk-play = 我也参赛
desk-claim = 玩家 { $player } 称自己是 { $name }。
desk-confirm = 确认
desk-settings = 修改比赛
desk-open = 开放报名
desk-open-help = 有链接的人都能报名，两轮之间也可以。
desk-online-help = 每个新轮次会自动创建对局桌。
desk-organisers = 组织者
desk-organiser-name = 另一位组织者
desk-organiser-help = 填写对方的玩家名。对方将拥有与你相同的权限。
desk-appoint = 添加组织者
desk-dismiss = 移除
desk-delete = 删除比赛
desk-delete-help = 它的链接和参赛名单将永久删除。
board-number = 第 { $board } 台
board-watch = 观战
board-replay = 查看对局
board-corrected = 已更正
board-tap-help = 点按获胜者的名字，和棋请点 ½。
board-wins = { $name } 胜
board-draw = 第 { $board } 台和棋
board-more = 第 { $board } 台的更多操作
board-result = 结果
board-result-of = 第 { $board } 台的结果
board-wins-question = 改为 { $name } 获胜？
board-draw-question = 改为和棋？
board-clear-question = 清除结果？
board-is-correction = 排名和等级分会随之更新，所有人都能看到这次更正。
board-ends-game = 这会结束正在线上进行的对局。
board-places = 名次或缺席
board-places-help = 名次相同即为并列。未标记的人排在最后。
board-places-missing = 除最后一名外，请为每个人标记名次。
board-absent = 缺席
board-seats = 调整对阵
board-seats-help = 所选的人会与该座位上的人互换。相关台次将清除结果重新开始，所有人都能看到这次更改。
board-to-wood = 改用实体棋盘
board-to-table = 改为线上
board-clear = 清除结果
board-add = 增加一台
