## Forms

form-rank = { $it ->
    [X] 鬼牌
   *[other] { $it }
}
form-a = { $it ->
    [X] 一张鬼牌
    [hidden] 一张牌
   *[other] 一张 { $it }
}
form-odds = { $it ->
    [0] 不到 1%
    [100] 超过 99%
   *[other] 约 { $it }%
}

## The game and its options

kings-duel-title = 国王对决
kings-duel-summary = 用暗牌决斗，用对子招募新骑士，把其他人全部赶下王座。
kings-duel-notation =
    f3-f4            移动骑士，回合随之结束（都不能动时输入 pass）
    f7xf8:K          f7 暗出一张 K 与 f8 决斗
    defend:9         用 9 应战（手里只有鬼牌时输入 defend:blind）
    9hh@e4           用手中的一对 9 在 e4 招募骑士（hp：手牌和配对堆；pp：配对堆）
    joker:red:white  红方弃一张鬼牌，从白方偷一张牌
    @e4              自由布阵时放一枚棋子
kings-duel-option-players = 人数
kings-duel-option-players-description = 参加的人数，各自为战。
kings-duel-option-players-2 = 两人
kings-duel-option-players-3 = 三人
kings-duel-option-players-4 = 四人
kings-duel-option-hand = 起手牌数
kings-duel-option-hand-description = 每人开局时有几张牌。
kings-duel-option-second-hand = 两人局后手的牌数
kings-duel-option-second-hand-description = 两人对局时，后手改为以这么多张牌开局，作为补偿。
kings-duel-option-setup = 布阵
kings-duel-option-setup-description = 每人的六枚棋子从哪里开始。
kings-duel-option-setup-standard = 紧挨王座的两行
kings-duel-option-setup-free = 发牌后在己方区域内任意摆放
kings-duel-option-finish = 胜利条件
kings-duel-option-finish-description = 怎样才算获胜。
kings-duel-option-finish-survivor = 最后留下的人立即获胜
kings-duel-option-finish-all-four = 继续下，直到占据全部四个王座
kings-duel-option-finish-first-out = 最先淘汰一名对手者获胜（自定规则）
kings-duel-option-greens = 绿格
kings-duel-option-greens-description = 骑士可以从任何地方飞到的格子，用英文逗号分隔。
kings-duel-option-bonus = 加牌格
kings-duel-option-bonus-description = 回合开始时若有你的骑士站在这个绿格上，可以多摸一张牌。
kings-duel-option-numbers = 点数格
kings-duel-option-numbers-description = 攻击各格上的骑士所需的最小牌，如 f1:Q,f2:J。留空表示没有。
kings-duel-option-max-rounds = 轮数上限
kings-duel-option-max-rounds-description = 这么多轮之后，占据王座最多者获胜。
kings-duel-length-survivor = 完整对局
kings-duel-length-first-out = 短局
kings-duel-bonus-off-green = 加牌格必须是绿格之一（{ $greens }）
kings-duel-no-greens = 至少要指定一个格子，用作加牌格
kings-duel-not-a-number = “{ $text }”不是格子加 A 到 K 的点数，应如 f1:Q

## Refusals

kings-duel-not-a-space = “{ $text }”不是格子：十字棋盘包括 e2 到 g10 和 b5 到 j7，四端为 f1、a6、f11 和 k6
kings-duel-unreadable = 这不是着法：着法形如 f3-f4、f7xf8:K、defend:9、9hh@e4、joker:red:white、@e4 或 pass
kings-duel-unknown-seat = “{ $name }”不是本局的座位：{ $mend }
kings-duel-unnamed-attack = 攻击要写明用的牌，如 { $from }x{ $to }:K；移动写作 { $from }-{ $to }
kings-duel-unnamed-defence = 防守要写明用的牌，如 defend:9，或写 defend:blind
kings-duel-unnamed-pair = 对子先写点数，再写 hh（都来自手牌）、hp（手牌和配对堆）或 pp（配对堆），如 9hh@e4
kings-duel-unnamed-seats = 鬼牌要先写偷牌方，再写被偷方，如 joker:red:white
kings-duel-still-setting-up = 要先完成布阵：{ $colour-name }在己方区域放一枚棋子
kings-duel-setup-over = 只有自由布阵时才能直接放子；新骑士要用对子招募，如 9hh@{ $space }
kings-duel-outside-arm = 棋子只能放在己方区域，而 { $space } 不在{ $colour-name }的区域内
kings-duel-must-defend = 要先完成决斗：{ $colour-name }必须防守
kings-duel-no-attack = 现在没有需要防守的攻击
kings-duel-no-knight = { $colour-name }在 { $space } 没有骑士
kings-duel-taken = { $space } 已被占据
kings-duel-move-onto-enemy = 骑士不能走到敌人所在的格子；要决斗请写明用的牌，如 { $from }x{ $to }:K
kings-duel-out-of-reach = 骑士只能走到边相邻的格子或飞到绿格，而 { $space } 两者都不是
kings-duel-only-kings-space = 这名骑士守着你唯一的王座，不能离开
kings-duel-can-move = 只有所有骑士都不能动时才能停一手
kings-duel-duel-over = 每回合只能决斗一次，而且要在打出对子之前
kings-duel-other-knights = 平局后只能由原来的两名骑士再次决斗：{ $from } 对 { $to }
kings-duel-no-enemy = { $space } 上没有可以决斗的敌方骑士
kings-duel-not-adjacent = 骑士只能与边相邻的敌人决斗，而 { $from } 与 { $to } 不相邻
kings-duel-below-number = { $space } 是点数格，需要不小于 { $number-rank } 的牌才能攻击
kings-duel-joker-is-no-rank = 鬼牌既不能决斗，也不能成对
kings-duel-no-duelling-card = 决斗需要一张牌，而{ $colour-name }没有可用的牌
kings-duel-not-in-hand = { $colour-name }手里没有 { $card-rank }
kings-duel-can-defend = 只有除鬼牌外没有别的牌时才能盲防
kings-duel-not-beside = 新骑士必须紧挨己方骑士，而 { $space } 旁边没有
kings-duel-no-joker = { $colour-name }没有鬼牌
kings-duel-own-hand = 鬼牌只能偷别人的牌
kings-duel-empty-hand = { $colour-name }没有手牌可偷
kings-duel-no-pair = 这对 { $rank-rank } 需要从{ $heap ->
    [pile] 配对堆
   *[hand] 手牌
}中取 { $needed } 张，但那里只有 { $held } 张

## Positions

kings-duel-position-extra-seat = players={ $players } 时没有{ $colour-name }的座位：请让 players 与局面一致
kings-duel-position-too-many = { $card } 太多了：两副牌中只有 { $most } 张
kings-duel-position-no-kings-space = { $colour-name }有骑士，却没有占据王座（f1、a6、f11 或 k6）
kings-duel-position-cards-when-out = { $colour-name }没有骑士，已经出局，不能持有牌
kings-duel-position-joker-on-pile = 鬼牌不参与决斗，所以不会出现在配对堆里
kings-duel-position-needless-duel = 只有 phase=defend 和 phase=tied 才有此项
kings-duel-position-duel-form = 在 defend 阶段写作 f7xf8:K，在 tied 阶段写作 f7xf8
kings-duel-position-no-setup = 它只出现在第 1 轮，且选项为 setup=free 时
kings-duel-position-horseman = 骑士长应是{ $colour-name }的骑士之一，或者留空
kings-duel-position-turn-when-out = { $colour-name }没有骑士，已经出局
kings-duel-position-round = 请用 1 到 max-rounds（{ $last }）之间的整数
kings-duel-position-phase = 请用 setup、duel、defend、tied 或 muster，而不是 { $text }
kings-duel-position-outside-arm = { $colour-name }应有一名骑士在 { $home }，其余都在己方区域内
kings-duel-position-laid-out = { $colour-name }已布阵完毕，应有全部六枚棋子
kings-duel-position-laying-out = { $colour-name }正在布阵，棋子应少于六枚
kings-duel-position-not-laid-out = { $colour-name }尚未布阵，不应有棋子

## How the game stands

kings-duel-to-lay = { $seat-name }放一枚棋子（还剩 { $left } 枚）
kings-duel-to-defend = { $defender-name }防守 { $space }，应对{ $seat-name }的攻击
kings-duel-to-duel-again = 平局：{ $seat-name }可再次决斗或打出对子，然后{ $stuck ->
    [yes] 停一手
   *[no] 移动
}
kings-duel-to-duel = { $seat-name }可以决斗、打出对子，然后{ $stuck ->
    [yes] 停一手
   *[no] 移动
}
kings-duel-to-pair = { $seat-name }可以打出对子，然后{ $stuck ->
    [yes] 停一手
   *[no] 移动
}
kings-duel-won-short = { $seats-name }最先淘汰一名对手，赢得短局
kings-duel-won-all-four = { $seats-name }占据了全部四个王座，获胜
kings-duel-won = { $seats-name }获胜：其他人都失去了最后的王座
kings-duel-won-at-limit = 最后一轮（第 { $round } 轮）结束时，{ $seats-name }占据 { $held } 个王座，获胜
kings-duel-drawn = 最后一轮（第 { $round } 轮）结束时，{ $seats-name }各占据 { $held } 个王座，战平
kings-duel-rounds-left = { $rounds ->
    [1] 这是最后一轮
   *[other] 还剩 { $rounds } 轮
}：之后占据王座最多者获胜，数量相同则战平

## Events

kings-duel-card = { $card-a }
kings-duel-drew = { $seat-name }摸了{ $card-a }。
kings-duel-reshuffled = 弃牌洗成了新的牌堆。
kings-duel-laid = { $seat-name }在 { $space } 放了一枚棋子。
kings-duel-attacked = { $seat-name }从 { $from } 攻击 { $to }，暗出{ $card-a }。
kings-duel-turned-up-joker = { $seat-name }翻出一张鬼牌，收入手中。
kings-duel-defended-blind = { $seat-name }盲防，翻出{ $card-a }。
kings-duel-duel-won = { $attacker-name }亮出 { $attack-rank }，{ $defender-name }{ $defence ->
    [hidden] 无牌可出
   *[other] 亮出 { $defence-rank }
}：{ $winner-name }获胜，{ $fallen } 的骑士阵亡。
kings-duel-duel-tied = { $attacker-name }亮出 { $attack-rank }，{ $defender-name }亮出 { $defence-rank }：平局。
kings-duel-put-out = { $seat-name }出局，{ $by-name }接收其手牌和配对堆。
kings-duel-put-out-with = { $seat-name }出局，{ $by-name }接收其手牌（{ $cards-rank }）和配对堆。
kings-duel-paired = { $seat-name }用{ $source ->
    [both] 手牌和配对堆
    [pile] 配对堆
   *[hand] 手牌
}中的一对 { $rank-rank } 在 { $space } 招募了一名骑士。
kings-duel-moved = { $seat-name }从 { $from } 走到 { $to }。
kings-duel-flew = { $seat-name }从 { $from } 飞到 { $to }。
kings-duel-passed = { $seat-name }无法移动，停一手。
kings-duel-stole = { $seat-name }打出鬼牌，从{ $victim-name }手中偷走{ $card-a }。

## The coach: why an action is worse than another

kings-duel-reason-misses-win = 错失胜机：无论暗牌是什么，你都可以立刻结束对局。
kings-duel-reason-cannot-hold = 那张暗牌至少是 { $lowest-rank }，所以你出 { $card-rank } 必定会丢掉最后的王座。
kings-duel-reason-stakes-all = 这是拿最后的王座和{ $rival-name }赌，而你明知对方有{ $known-a }。
kings-duel-reason-ends-lost = 这样结束最后一轮时，有对手占据的王座比你多。
kings-duel-reason-weak-attack = 出 { $card-rank } 赢下这场决斗的概率{ $wins-odds }，出 { $better-rank } 则{ $would_win-odds }。
kings-duel-reason-weak-defence = 出 { $card-rank } 输掉这场决斗的概率{ $loses-odds }，出 { $better-rank } 则{ $would_lose-odds }。
kings-duel-reason-weak-last-stand = 这关系到你最后的王座。出 { $card-rank } 失守的概率{ $loses-odds }，出 { $better-rank } 则{ $would_lose-odds }。
kings-duel-reason-overpays = 这用掉了你的 { $card-rank }，输掉决斗的概率{ $loses-odds }。出 { $better-rank } 代价更小，输的概率{ $would_lose-odds }。
kings-duel-reason-misses-concession = { $card-rank } 留在手里比 { $space } 的骑士更有价值。出 { $better-rank } 放弃这场决斗吧。
kings-duel-reason-misses-feint-instead = 佯攻可以保住你的 { $card-rank }。出 { $better-rank } 在 { $space } 多半会输，但引出{ $rival-name }手中 J、Q 或 K 的概率{ $draws_out-odds }。
kings-duel-reason-misses-feint = 错过了佯攻。出 { $better-rank } 在 { $space } 多半会输，但引出{ $rival-name }手中 J、Q 或 K 的概率{ $draws_out-odds }。
kings-duel-reason-breaks-pair = 这拆散了你的一对 { $card-rank }，它本来能换一名骑士。
kings-duel-reason-risky-attack = 这次攻击让你损失 { $space } 骑士的概率{ $loses-odds }。
kings-duel-reason-risks-last-stand = 这是从你最后的王座发起攻击，因此出局的概率{ $loses-odds }。
kings-duel-reason-spends-guard = 这用掉了你最后一张 { $card-rank }，手里最大的牌只剩 { $left-rank }。
kings-duel-reason-empties-hand = 这用掉了你最后一张 { $card-rank }，手里再没有可以防守的牌。
kings-duel-reason-spends-high-card = 这为一名骑士用掉了{ $card-a }，而争夺王座还需要你的大牌。
kings-duel-reason-misses-attack-knockout = 错过了对最后王座的攻击：出 { $better-rank } 拿下 { $space } 的概率{ $would_win-odds }。
kings-duel-reason-misses-attack-relief = { $space } 的骑士威胁着你最后的王座，出 { $better-rank } 击败它的概率{ $would_win-odds }。
kings-duel-reason-misses-attack-bonus = { $space } 的骑士每回合能多摸一张牌，出 { $better-rank } 击败它的概率{ $would_win-odds }。
kings-duel-reason-misses-attack-knight = 错过了一次攻击：出 { $better-rank } 击败 { $space } 骑士的概率{ $would_win-odds }。
kings-duel-reason-pairs-before-duel = 应当先决斗，因为打出对子后就不能攻击了。出 { $better-rank } 击败 { $space } 骑士的概率{ $would_win-odds }。
kings-duel-reason-misses-long-shot = 错过了一次只押上一名骑士和一张 { $better-rank } 的尝试：淘汰{ $rival-name }的概率{ $would_win-odds }。
kings-duel-reason-misses-theft = 先出鬼牌。它能从{ $rival-name }的 { $cards } 张手牌中偷走一张，而且不占用本回合。
kings-duel-reason-misses-known-theft = 先出鬼牌。它能从{ $rival-name }的 { $cards } 张手牌中偷走一张，而你知道其中有{ $known-a }。
kings-duel-reason-wastes-joker = 这用一张鬼牌只换来从{ $rival-name }的 { $cards } 张牌中随机抽一张，换个时机或对象会更划算。
kings-duel-reason-misses-pair = 你的一对 { $rank-rank } 可以招募一名新骑士，之后仍然可以移动。
kings-duel-reason-pairs-from-hand = 这对 { $rank-rank } 出自手牌，手里只剩 { $left } 张牌可以决斗。
kings-duel-reason-pairs-too-soon = 这马上就打出了一对 { $rank-rank }。留到以后，可以在需要的地方招募骑士。
kings-duel-reason-leaves-kings-space = 这放弃了王座 { $space }。
kings-duel-reason-opens-gate = 这让出了 { $space }，那是通往你最后王座的唯一入口。
kings-duel-reason-leaves-bonus = 这离开了 { $space }，它每回合能让你多摸一张牌。
kings-duel-reason-lifts-siege = 这离开了 { $space }，在那里你正威胁着{ $rival-name }的王座。
kings-duel-reason-misses-kings-space = 你本可以占据王座 { $space }，那样任何一场决斗都无法淘汰你。
kings-duel-reason-misses-siege = 骑士走到 { $space } 就能威胁{ $rival-name }的王座。
kings-duel-reason-misses-gate = 骑士走到 { $space } 就能堵住通往你最后王座的唯一入口。
kings-duel-reason-misses-bonus = 骑士走到 { $space }，你每回合就能多摸一张牌。
kings-duel-reason-steps-into-attack = 这把骑士送到了{ $rival-name }在 { $space } 的骑士旁边，对方可以先发起攻击。
kings-duel-reason-stays-in-reach = 这把你的骑士留在 { $space } 任{ $rival-name }攻击，而它本可以脱身。
kings-duel-reason-misses-approach = 这样你最近的骑士离王座 { $goal } 还有 { $has } 步，本可以只有 { $could } 步。
kings-duel-reason-misses-guard = 这样你的王座 { $home } 三步之内只有 { $has } 名守卫，本可以有 { $could } 名。
kings-duel-reason-misses-contact = 骑士走到 { $space } 就能向{ $rival-name }施压，下回合即可决斗。
kings-duel-reason-misses-green = 骑士占住 { $space }，对手就不能飞到这个绿格了。
kings-duel-reason-outlook = 没有哪个威胁起决定作用，但搜索认为这样走你的胜率{ $played-odds }，否则{ $better-odds }。

## Puzzles

kings-duel-puzzle-claim-task = 无论暗牌是什么，在本回合再占据一个王座。
kings-duel-puzzle-claim-foiled = 牌可能会是这样，那就够不到任何王座了。
kings-duel-puzzle-claim-futile = 这样走之后，就不能保证本回合到达王座了。
kings-duel-puzzle-claim-hopeless = 这样本回合就到不了王座了。
kings-duel-puzzle-siege-task = 无论暗牌是什么，在本回合让一名骑士到达敌方王座旁边。
kings-duel-puzzle-siege-foiled = 牌可能会是这样，那你就到不了了。
kings-duel-puzzle-siege-futile = 这样走之后，就不能保证本回合到达了。
kings-duel-puzzle-siege-hopeless = 这样本回合就无法到达了。
kings-duel-puzzle-rescue-task = 敌人已到你的王座旁边。无论暗牌是什么，撑过对方的下一回合。
kings-duel-puzzle-rescue-foiled = 牌可能会是这样，那你就出局了。
kings-duel-puzzle-rescue-futile = 这样保不住你的王座。
kings-duel-puzzle-rescue-hopeless = 这样会丢掉你的王座。
