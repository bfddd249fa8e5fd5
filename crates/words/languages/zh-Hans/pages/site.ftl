## Joining, counting and naming

language-name = 简体中文
next-sentence = { $first }{ $second }
next-phrase = { $first }，{ $second }
full-stop = { $words }。
labelled = { $label }：{ $words }
so-many-of = { $count }/{ $all }
and-more = 另有 { $count } 项
seat-name = { $seat-name }
seat-colour = { $seat-name }
seat-initial = { $seat ->
    [red] 红
    [yellow] 黄
    [green] 绿
    [blue] 蓝
    [brown] 棕
    [purple] 紫
    [orange] 橙
    [white] 白
   *[black] 黑
}
seat-empty = 空位
seat-namesake = { $name }（{ $seat-name }）
you = 你
bot-of-level = { $level } 级电脑
bot-baseline = 基准电脑 { $name }
bot-random = 随机电脑
bot-standing-in = { $bot }（代 { $name }）
level = { $level } 级
level-with-feel = { $level } 级：{ $level ->
    [1] 入门
    [2] 简单
    [3] 休闲
    [4] 稳健
    [5] 犀利
    [6] 高手
    [7] 大师
   *[8] 全力
}
difficulty = { $difficulty ->
    [1] 入门
    [2] 简单
    [3] 中等
    [4] 困难
   *[5] 极难
}
variation-none = 无

## Time. A `time` is one of the first four, and follows "in", "within" and the like.

seconds = { $count } 秒
minutes = { $count } 分钟
hours = { $count } 小时
days = { $count } 天
just-now = 刚刚
ago = { $time }前
clock-none = 不计时
clock-days = 每步 { $days } 天
clock-plain = 每方 { $time }
clock-with-increment = { $time }，每步加 { $increment } 秒

## Results

verdict-called-off = 对局已取消
verdict-draw = 和棋
verdict-shared = { $names }战平
verdict-yours = { $past ->
    [yes] 你赢了
   *[no] 你赢了！
}
verdict-theirs = { $name }{ $past ->
    [yes] 已获胜
   *[no] 获胜
}

## Buttons and labels of several pages

cancel = 取消
not-now = 暂不
try-again = 再试一次
play = 对弈
learn = 学习
puzzles = 习题
analysis = 分析
my-games = 我的对局
lobby = 大厅
rules = 规则
settings = 设置
new-game = 新对局
game = 游戏
open = 打开
more = 更多
hint = 提示
skip = 跳过
review = 复盘
analyse = 分析
actions = 着法
play-on = 继续对弈
start-again = 重新开始
read-the-rules = 阅读规则
standard-rules = 标准规则
choose-a-game = 选择游戏
open-saved = 打开棋谱
back-home = 返回首页
your-turn = 轮到你了
todays-puzzle = 每日一题
turn-the-board = 旋转棋盘
save-a-picture = 保存图片

## Around every page

site-description = 和家人、朋友或电脑一起玩跳棋、Barragoon 和国王对决。
site-skip = 跳到正文
site-menu = 网站导航
site-play = 对弈
site-outdated = 此浏览器版本过旧。Parlour 需要 Chrome 或 Edge 110、Firefox 121、Safari 16.4（iOS 16.4）或更新的版本。你的链接没有问题：请升级浏览器，或换一个浏览器打开。
site-needs-scripts = Parlour 需要 JavaScript 才能显示棋盘。
site-rules-chinese-checkers = 跳棋规则
site-rules-barragoon = Barragoon 规则
site-rules-kings-duel = 国王对决规则
site-unofficial = 均为非官方版本，出于对原作的喜爱而制作。原作者见各规则页。
count-waiting = 局轮到你
count-in-progress = 局进行中
close = 关闭

## Settings

settings-language = 语言
settings-language-help = 本译文由语言模型生成。如何修正译文或添加语言，见 Parlour 源代码中的 docs/languages.md。
settings-automatic = 自动
settings-theme = 主题
settings-light = 浅色
settings-dark = 深色
settings-sounds = 音效
settings-sounds-help = 落子时有轻响，轮到你时有提示音。
settings-motion = 减少动画
settings-motion-help = 棋子直接到位，不显示移动过程。
settings-confirm = 每步确认
settings-confirm-help = 再点一次才算数。

## Failures

failure-status = 服务器返回错误 { $status }，请重试。
failure-unreachable = 无法连接 Parlour。请检查网络后重试。
failure-no-game = 此服务器上没有名为 { $name } 的游戏。
failure-old-browser = 链接没有问题，但此浏览器版本过旧，无法读取。
failure-damaged-link = 此链接已损坏或不完整。请对方重新发送，或改发棋谱文件。
not-found-title = 页面不存在
not-found-heading = 这扇门后什么也没有
not-found-help = 地址可能输错了，或在转发时被截断了。

## The front page

home-title = 坐下来玩一局
home-heading = 坐下来，玩一局。
home-lede = 三款好玩的桌上游戏：可以围着一块屏幕玩，可以和远方的朋友玩，也可以和耐心的电脑玩。无需注册。
home-games = 游戏
home-friend = 叫上朋友
home-friend-how = 把一个座位设为“在线”，再出示二维码。对方扫码、取个名字就能开始。
home-lobby = 或者去大厅看看
home-bots = 棋逢对手
home-bots-how = 电脑会跟上你的水平，从孩子也能赢的，到滴水不漏的都有。可以要提示，也可以悔棋。
home-saved = 明天接着下
home-saved-how = 每一步都会即时保存，任何对局都能存成文件。
players = { $count } 人
players-between = { $least } 至 { $most } 人
home-in-progress = 你正在进行的对局
home-failure = Parlour 暂时无法访问

## Lists of tables

games-lede = 有了名字，你的对局就能跟随你到任何设备。访客的对局保存在此浏览器中。
games-none = 还没有对局
games-none-help = 你发起或加入的每一局都会在这里等你。
games-waiting = 等待对方
games-finished = 已结束
games-older = 显示更早的对局
lobby-lede = 马上找人对局、挑战朋友，或在开放的棋桌入座。
lobby-open = 虚位以待
lobby-live = 正在对弈
lobby-quiet = 静悄悄的
lobby-how = 想让任何人都能加入，请把一个座位设为“在线”，并打开“在大厅中公开”。
row-waiting-for-guests = 等待玩家加入
row-take-a-seat = 入座
row-watch = 观战
row-waiting-for = 等待{ $name }

## Opening a saved game

saved-not-stored = 此浏览器拒绝为下一页保存该对局。请允许网站数据，或在“分析”中打开。
saved-faults = 此文件有 { $count } 处错误：
saved-game = { $title }：{ $players }，{ $count } 步
saved-choice = { $count ->
    [1] 有 1 局可以打开。
   *[other] 有 { $count } 局可以打开。要打开哪一局？
}
saved-file = 选择棋谱文件
saved-file-help = 从棋桌下载的或你自己写的 .pgn 文件。
saved-paste = 或粘贴棋谱

## Sharing a link

share-link = 链接
share-copied = 已复制，粘贴到消息里即可。
share-selected = 链接已选中，请手动复制。
share-share = 分享
share-copy = 复制
share-code = 链接的二维码
share-only-here = 目前只有这台电脑能访问 Parlour。要让同一 Wi-Fi 下的手机和笔记本加入吗？该网络中的任何人都将能打开本站。
share-let-in = 允许同一网络的设备加入
share-until-then = 在此之前，链接只能在这台电脑的其他浏览器中使用：
share-stop = 停止向网络开放

## Actions, listed and typed

typed-label = 输入着法
typed-send = 走出输入的着法
actions-none = 还没有着法。

## Around the rules, which are in the folder `rules`

how-to-play = 玩法
how-to-play-title = { $title }怎么玩
how-to-play-now = 马上开始
how-to-play-learn = 边玩边学
site-players-barragoon = 2 人，不靠运气
site-players-chinese-checkers = 2、3、4 或 6 人
site-players-kings-duel = 2 至 4 人
