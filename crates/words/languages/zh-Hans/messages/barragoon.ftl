## Forms

form-face = { $it ->
    [x] 禁行
    [n] 单行
    [e] 单行
    [s] 单行
    [w] 单行
    [ns] 双向
    [ew] 双向
    [ne] 右转
    [es] 右转
    [sw] 右转
    [wn] 右转
    [nw] 左转
    [ws] 左转
    [se] 左转
    [en] 左转
   *[all] 任意转弯
}
form-lying = { $it ->
    [x] “禁行”
    [n] “单行”（向北）
    [e] “单行”（向东）
    [s] “单行”（向南）
    [w] “单行”（向西）
    [ns] “双向”（南北）
    [ew] “双向”（东西）
    [ne] “右转”（先北后东）
    [es] “右转”（先东后南）
    [sw] “右转”（先南后西）
    [wn] “右转”（先西后北）
    [nw] “左转”（先北后西）
    [ws] “左转”（先西后南）
    [se] “左转”（先南后东）
    [en] “左转”（先东后北）
   *[all] “任意转弯”
}
form-compass = { $it ->
    [north] 北
    [east] 东
    [south] 南
   *[west] 西
}

## The game and its options

barragoon-title = Barragoon
barragoon-summary = 吃光或困住对方的棋子。每次吃子，棋盘上的路障都会改变。
barragoon-notation =
    d2-d5 表示走子，d5xe5 表示吃子。
    @c4:ne 表示放置路障。标志写作 x（禁行）；n、e、s 或 w（单行）；ns 或 ew（双向）；
    ne、es、sw 或 wn（右转）；nw、ws、se 或 en（左转）；all（任意转弯）。
    n 朝向第 9 行，e 朝向 g 列；转弯时沿第一个字母的方向进入，沿第二个字母的方向离开。
barragoon-option-setup = 开局摆法
barragoon-option-setup-description = 八个路障开局时显示的标志。开放式会让双方更早交锋。
barragoon-option-setup-closed = 封闭：显示“禁行”
barragoon-option-setup-open = 开放：显示“任意转弯”
barragoon-option-express-white = 白方的快棋规则
barragoon-option-express-white-description = 白方会更早判负。双方都设可缩短对局，只设一方则相当于让子。
barragoon-option-express-white-0 = 关闭：无子可动时判负
barragoon-option-express-white-1 = 只剩一枚棋子能动时判负
barragoon-option-express-white-2 = 只剩两枚棋子能动时判负
barragoon-option-express-brown = 棕方的快棋规则
barragoon-option-express-brown-description = 棕方会更早判负。双方都设可缩短对局，只设一方则相当于让子。
barragoon-option-express-brown-0 = 关闭：无子可动时判负
barragoon-option-express-brown-1 = 只剩一枚棋子能动时判负
barragoon-option-express-brown-2 = 只剩两枚棋子能动时判负
barragoon-option-quiet-turns = 无吃子步数
barragoon-option-quiet-turns-description = 双方合计连续这么多步没有吃掉棋子即为和棋。0 表示不限。

## Refusals

barragoon-unreadable = “{ $text }”不是着法：走子写 d2-d5，吃子写 d5xe5，放路障写 @c4:ne
barragoon-no-such-square = 没有 { $square } 这个格子：列为 a 到 g，行为 1 到 9
barragoon-nothing-to-capture = { $to } 上没有可吃的东西：应写作 { $from }-{ $to }
barragoon-placement-due = { $seat-name }必须先放置路障，之后才能走子
barragoon-move-due = 只有吃子后才能放置路障：{ $seat-name }现在应当走子
barragoon-taken = 路障只能放在空格上，而 { $square } 已被占据
barragoon-no-tile = { $square } 上没有棋子
barragoon-not-a-tile = { $square } 上是路障，只有棋子才能走
barragoon-not-yours = { $square } 上的棋子是{ $owner-name }的，现在轮到{ $mover-name }
barragoon-length = { $dots } 点棋只能走 { $short } 格或 { $dots } 格，不能走 { $length } 格
barragoon-own-tile = 棋子不能停在己方棋子上，而 { $square } 上正有一枚
barragoon-short-capture = 短步不能吃子
barragoon-all-turns = 2 点棋不能吃“任意转弯”
barragoon-no-such-route = 从 { $from } 到 { $to } 不能这样走：棋子只能沿横竖方向走，最多转一次弯
barragoon-no-face = 缺少标志：请用 { $faces }
barragoon-no-such-face = 没有“{ $name }”这个标志：请用 { $faces }
barragoon-blocked = 此路不通：{ $obstacle }
barragoon-blocked-twice = 此路不通：{ $first }；{ $second }
barragoon-barred-by-tile = 不能越过 { $square } 上的棋子
barragoon-barred-by-no-entry = { $square } 上的“禁行”不允许任何棋子通过
barragoon-barred-by-all-turns = { $square } 上的“任意转弯”不允许直行
barragoon-barred-straight = { $square } 上的{ $face-lying }不允许向{ $arriving-compass }直行
barragoon-barred-turn = { $square } 上的{ $face-lying }不允许由向{ $arriving-compass }转为向{ $leaving-compass }

## Positions

barragoon-position-tile = “{ $text }”不是棋子：请写点数（2、3 或 4）和格子（a1 到 g9），如 3d2
barragoon-position-barragoon = “{ $text }”不是路障：请写格子（a1 到 g9）和标志，如 c4:ne
barragoon-position-face = { $square } 上的路障：{ $cause }
barragoon-position-repeated = { $square } 出现了两次：一个格子只能放一样东西
barragoon-position-tile-count = { $seat-name }有 { $count } 枚棋子：每方应有 1 到 { $most } 枚
barragoon-position-barragoon-count = 连同待放置的共有 { $count } 个路障，而游戏中只有 { $most } 个
barragoon-position-turn = turn={ $text } 不是任何一方：请用 white 或 brown
barragoon-position-placing = placing={ $text }：当 turn={ $mover } 时应为 { $mover }；吃掉棋子后则为 { $other },{ $mover }

## How the game stands

barragoon-to-move = 轮到{ $seat-name }走棋
barragoon-to-place-first = { $seat-name }先放置一个路障
barragoon-to-place = { $seat-name }放置一个路障
barragoon-won-by-capture = { $winner-name }获胜：{ $loser-name }的棋子被吃光了
barragoon-won-by-blockade = { $winner-name }获胜：{ $loser-name }已无子可动
barragoon-won-by-express = { $winner-name }获胜：{ $loser-name }只剩{ $movers ->
    [1] 一
   *[2] 两
}枚棋子能动（快棋规则）
barragoon-drawn-out-of-reach = 和棋：再也不可能吃到任何东西
barragoon-drawn-by-repetition = 和棋：同一局面第三次出现
barragoon-drawn-quiet = 和棋：连续 { $moves } 步没有吃掉棋子
barragoon-second-time = 此局面已第二次出现，第三次即为和棋
barragoon-would-repeat = { $actions } 会使同一局面第三次出现，导致和棋
barragoon-quiet-now = 这次放置若不能取胜即为和棋：已连续 { $moves } 步没有吃掉棋子
barragoon-quiet-next = 下一步若不吃掉棋子即为和棋
barragoon-quiet-soon = 若 { $left } 步内没有吃掉棋子即为和棋

## Events

barragoon-placed = { $seat-name }在 { $square } 放置{ $face-lying }。
barragoon-moved = { $seat-name }的 { $dots } 点棋从 { $from } 走到 { $to }。
barragoon-took-tile = { $seat-name }的 { $dots } 点棋从 { $from } 吃掉 { $to } 的 { $victim } 点棋。
barragoon-took-barragoon = { $seat-name }的 { $dots } 点棋从 { $from } 吃掉 { $to } 的“{ $face-face }”路障。

## The coach: why an action is worse than another

barragoon-reason-misses-last-capture = 错失胜机：你本可以吃掉{ $rival-name }赖以续战的最后一枚棋子。
barragoon-reason-misses-wall = 错失胜机：你本可以困住{ $rival-name }，使其能动的棋子不够。
barragoon-reason-misses-win = 胜机溜走了：更好的走法可在 { $moves } 步内取胜。
barragoon-reason-allows-last-capture = 立即输棋：{ $rival-name }会吃掉你赖以续战的最后一枚棋子。
barragoon-reason-allows-wall = 立即输棋：{ $rival-name }会困住你，使你能动的棋子不够。
barragoon-reason-walls-self-in = 立即输棋：你剩下能动的棋子不够了。
barragoon-reason-loses = 这会让{ $rival-name }在 { $moves } 步内取胜。
barragoon-reason-draws-out-of-reach = 这会导致和棋，因为再也不可能吃到任何东西。
barragoon-reason-draws-repetition = 这会导致和棋，因为同一局面第三次出现。
barragoon-reason-draws-quiet = 这会导致和棋，因为太多步没有吃掉棋子。
barragoon-reason-hangs-tile = 这会让 { $from } 的 { $attacker } 点棋吃掉你在 { $to } 的 { $victim } 点棋。
barragoon-reason-hangs-tile-through = 这会让 { $from } 的 { $attacker } 点棋穿过 { $square } 的“{ $face-face }”，吃掉你在 { $to } 的 { $victim } 点棋。
barragoon-reason-ignores-attack = { $from } 的 { $attacker } 点棋已在攻击你在 { $to } 的 { $victim } 点棋，这一步却置之不理。
barragoon-reason-loses-tile = 这会丢子：{ $moves } 步之内，{ $from } 的 { $attacker } 点棋会吃掉你在 { $to } 的 { $victim } 点棋。
barragoon-reason-misses-capture = 漏吃了：你在 { $from } 的 { $attacker } 点棋可以吃掉 { $to } 的 { $victim } 点棋。
barragoon-reason-misses-capture-through = 漏吃了：你在 { $from } 的 { $attacker } 点棋可以穿过 { $square } 的“{ $face-face }”，吃掉 { $to } 的 { $victim } 点棋。
barragoon-reason-misses-tile = 错过了得子的机会：按更好的走法，{ $moves } 步后 { $from } 的 { $attacker } 点棋能吃掉 { $to } 的 { $victim } 点棋。
barragoon-reason-allows-attack = 这使你在 { $to } 的 { $victim } 点棋受到 { $from } 的 { $attacker } 点棋攻击，而你本可以让所有棋子都安全。
barragoon-reason-misses-attack = 这一步没有威胁。更好的着法能让你在 { $from } 的 { $attacker } 点棋攻击 { $to } 的 { $victim } 点棋。
barragoon-reason-shuts-tile-in = 这使你在 { $square } 的 { $tile } 点棋无路可走。
barragoon-reason-leaves-tile-free = 错过了困住 { $square } 的 { $tile } 点棋的机会。
barragoon-reason-misses-barragoon = 放弃了一次放置：你本可以吃掉 { $square } 的“{ $face-face }”，再随意放置。
barragoon-reason-allows-barragoon = 这会让{ $rival-name }吃掉 { $square } 的路障，再放下来对付你。
barragoon-reason-fewer-barragoons = 每吃一个路障就能放一个。这样你能吃到的路障有 { $has } 个，本可以有 { $could } 个。
barragoon-reason-more-barragoons = 这给{ $rival-name }留下 { $has } 个可吃来对付你的路障，本可以只有 { $could } 个。
barragoon-reason-fewer-moves = 这使你的棋子施展不开：只剩 { $has } 种走法，本可以有 { $could } 种。
barragoon-reason-more-moves = 这给{ $rival-name }留下 { $has } 种走法，你本可以压到 { $could } 种。
barragoon-reason-fewer-safe-squares = 这使你的棋子只有 { $has } 个安全的落点，本可以有 { $could } 个。
barragoon-reason-fewer-posts = 这使你只有 { $has } 个可以发起攻击的安全格，本可以有 { $could } 个。
barragoon-reason-more-posts = 这给{ $rival-name }留下 { $has } 个可以攻击你棋子的安全格，你本可以压到 { $could } 个。
barragoon-reason-fewer-placements = 这让出了先手：{ $moves } 步之内你能放 { $has } 个路障，按更好的走法则是 { $could } 个。
barragoon-reason-cramped-later = 这样空间会越来越小：{ $moves } 个回合后你的棋子共有 { $has } 种走法，按更好的走法则有 { $could } 种。
barragoon-reason-outlook = 没有哪枚棋子或路障起决定作用，但搜索认为这样走你的胜率是 { $played }%，否则是 { $better }%。

## Puzzles

barragoon-puzzle-capture-task = 无论对方如何防守，在{ $moves-moves-spelled }内吃掉一枚棋子，且不先丢子。
barragoon-puzzle-capture-foiled = 对方这样防守后，你无法及时抢先吃子。
barragoon-puzzle-capture-futile = 这样无法及时吃到棋子。
barragoon-puzzle-capture-hopeless = 步数用完了，你还没有吃到棋子。
barragoon-puzzle-blockade-task = { $moves-moves-spelled }取胜：让对方无子可动。
barragoon-puzzle-blockade-foiled = 对方这样防守后，就无法及时取胜了。
barragoon-puzzle-blockade-futile = 这样对方还有棋可走。
barragoon-puzzle-blockade-hopeless = 这样赢不了。
