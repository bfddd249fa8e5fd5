## Forms


## The game and its options

chinese-checkers-title = 跳棋
chinese-checkers-summary = 让十枚棋子抢先穿过六角星：给自己搭桥连跳，也拆别人的桥。
chinese-checkers-notation =
    各行从下到上为 a 到 q，每行的棋位从左起由 1 开始编号。
    输入起点和终点，如 c1-e5；也可以写出连跳的每个落点，如 a1-c1-e7。
    无棋可走时输入 pass。
chinese-checkers-option-players = 人数
chinese-checkers-option-players-description = 参加的人数。每人十枚棋子，目标是正对面的营地。
chinese-checkers-option-players-2 = 两人
chinese-checkers-option-players-3 = 三人
chinese-checkers-option-players-4 = 四人
chinese-checkers-option-players-6 = 六人
chinese-checkers-option-target-lock = 离开目标营地
chinese-checkers-option-target-lock-description = 已进入目标营地的棋子能否再离开，连跳途中也算。
chinese-checkers-option-target-lock-on = 进营后不能离开
chinese-checkers-option-target-lock-off = 进营后可以离开
chinese-checkers-option-finish = 有人完成时
chinese-checkers-option-finish-description = 下完本轮可使每人步数相同，因此可能出现和棋。
chinese-checkers-option-finish-round = 下完本轮
chinese-checkers-option-finish-first = 对局立即结束
chinese-checkers-option-corners = 其他营地
chinese-checkers-option-corners-description = 棋子能否落在己方营地和目标营地以外的营地。
chinese-checkers-option-corners-open = 可以落在任何营地
chinese-checkers-option-corners-closed = 只能落在己方和目标营地
chinese-checkers-option-jumps = 跳法
chinese-checkers-option-jumps-description = 等距跳可以越过任意远的一枚棋子，落在其后同样远的位置，前提是这条线上的其他棋位都空着。
chinese-checkers-option-jumps-short = 只能相邻跳
chinese-checkers-option-jumps-long = 也可以等距跳
chinese-checkers-option-max-rounds = 轮数上限
chinese-checkers-option-max-rounds-description = 如果这么多轮后仍无人完成，剩余距离最短者获胜。

## Refusals

chinese-checkers-unreadable = 着法由两个棋位组成，如 c1-e5，或者是 pass
chinese-checkers-needless-pass = 只有无棋可走时才能停一手
chinese-checkers-no-piece = { $hole } 上没有棋子
chinese-checkers-not-yours = { $hole } 上的棋子是{ $owner-name }的，现在轮到{ $mover-name }
chinese-checkers-back-at-start = 一步棋不能回到出发的棋位
chinese-checkers-taken = { $hole } 已被占据，棋子只能落在空位上
chinese-checkers-target-lock = 已进入目标营地的棋子不能再离开，连跳途中也不行
chinese-checkers-closed-corner = { $hole } 位于封闭的营地：棋子只能落在己方营地和目标营地
chinese-checkers-through-closed-corner = 通往 { $hole } 的每条连跳路线都会落入封闭的营地
chinese-checkers-step-in-chain = { $from } 到 { $to } 是平移；一步棋要么平移，要么连跳，不能混用
chinese-checkers-nothing-to-jump = 从 { $from } 跳到 { $to }，需要 { $over } 上有棋子可以越过
chinese-checkers-not-a-jump = { $from } 到 { $to } 不是跳：跳必须沿直线越过一枚棋子，落在其后同样远的位置
chinese-checkers-long-jump = { $from } 到 { $to } 是等距跳，而本局只能越过相邻的棋子
chinese-checkers-line-blocked = 从 { $from } 到 { $to } 的等距跳只能越过一枚棋子，线上的其他棋位必须空着
chinese-checkers-unreachable = { $to } 与 { $from } 不相邻，也没有连跳路线可以到达
chinese-checkers-no-such-row = 没有 { $name } 这个棋位：各行为 a 到 q
chinese-checkers-no-such-hole-at-tip = 没有 { $name } 这个棋位：{ $row } 行只有 { $only }
chinese-checkers-no-such-hole = 没有 { $name } 这个棋位：{ $row } 行是从 { $first } 到 { $last }

## Positions

chinese-checkers-position-not-a-seat = { $name } 不是本局的座位，本局只有 { $seats }；座位由 players 选项决定
chinese-checkers-position-shared-hole = { $hole } 出现了两次，一个棋位只能放一枚棋子
chinese-checkers-position-piece-count = { $seat-name }需要 10 枚棋子，而不是 { $count } 枚
chinese-checkers-position-round = round={ $round }：请用 1 到 { $max_rounds }（即 max-rounds 选项）之间的整数
chinese-checkers-position-finished-twice = finished= 中 { $seat } 出现了两次
chinese-checkers-position-not-finished = { $seat-name }的目标营地里没有自己的棋子，不可能已经完成
chinese-checkers-position-finished-to-move = { $seat-name }已经完成，不可能轮到其走棋
chinese-checkers-position-not-over = turn=none 只用于已结束的对局，但现在无人完成，也不是最后一轮

## How the game stands

chinese-checkers-to-move = 轮到{ $seat-name }走棋
chinese-checkers-to-pass = { $seat-name }无棋可走，只能停一手
chinese-checkers-to-move-last = { $finished-name }{ $count ->
    [1] 已完成
   *[other] 都已完成
}；{ $seat-name }还有最后一步
chinese-checkers-to-pass-last = { $finished-name }{ $count ->
    [1] 已完成
   *[other] 都已完成
}；{ $seat-name }无棋可走，只能停一手
chinese-checkers-won = { $seats-name }率先完成，获胜
chinese-checkers-drawn = { $seats-name }在同一轮完成，战平
chinese-checkers-won-at-limit = 已到轮数上限，{ $seats-name }剩余距离最短（{ $distance }），获胜
chinese-checkers-drawn-at-limit = 已到轮数上限，{ $seats-name }剩余距离相同（{ $distance }），战平
chinese-checkers-marble = { $seat-name }在 { $hole } 的棋子
chinese-checkers-full = { $seat-name }的目标营地已满，{ $marbles }{ $count ->
    [1] 也算在内
   *[other] 也都算在内
}
chinese-checkers-was-full = { $seat-name }的目标营地曾被填满，后来离开的一枚棋子当时也算在内
chinese-checkers-rounds-left = { $rounds ->
    [1] 这是最后一轮
   *[other] 还剩 { $rounds } 轮
}：如果无人完成，剩余距离最短者获胜

## Events

chinese-checkers-passed = { $seat-name }无棋可走，停一手。
chinese-checkers-finished = { $seat-name }已完成。
chinese-checkers-finished-with = { $seat-name }已完成：目标营地已满，{ $marbles }{ $count ->
    [1] 也算在内
   *[other] 也都算在内
}。
chinese-checkers-stepped = { $seat-name }从 { $from } 走到 { $to }。
chinese-checkers-jumped = { $seat-name }从 { $from } 跳到 { $to }。
chinese-checkers-jumped-by = { $seat-name }从 { $from } 经 { $by } 跳到 { $to }。
chinese-checkers-moved = { $seat-name }走了一步。

## The coach: why an action is worse than another

chinese-checkers-reason-misses-finish = 错过了完成的机会：你在 { $piece } 的棋子可以立刻填满目标营地。
chinese-checkers-reason-finishes-rival = 这填上了{ $rival-name }目标营地的最后一个空位。
chinese-checkers-reason-allows-finish = 这会让{ $rival-name }以 { $action } 完成，而你本可以阻止。
chinese-checkers-reason-last-round = 最后一轮比的是剩余距离，这样你还差 { $has } 格，本可以只差 { $could } 格。
chinese-checkers-reason-slower-home = 绕远了：这样走搜索需要 { $has } 步完成，最快只需 { $could } 步。
chinese-checkers-reason-goes-back = 这后退了 { $has } 行，而你本可以前进 { $could } 行。
chinese-checkers-reason-misses-ladder = 这只前进 { $has } 行，而连跳 { $jumps } 次可以前进 { $rows } 行。
chinese-checkers-reason-gains-less = 这只前进 { $has } 行，而你本可以前进 { $could } 行。
chinese-checkers-reason-shuffles-in-target = 这走的是已进营的棋子，而 { $piece } 的棋子还有一段路要走。
chinese-checkers-reason-opens-ladder = 这给{ $rival-name }搭了桥：{ $action } 可前进 { $rows } 行，你本可以把对方限制在 { $could } 行。
chinese-checkers-reason-leaves-ladder = 这任由{ $rival-name }以 { $action } 前进 { $rows } 行，你本可以把对方限制在 { $could } 行。
chinese-checkers-reason-breaks-ladder = 这拆了自己的桥：{ $action } 下一步本可前进 { $rows } 行。
chinese-checkers-reason-misses-preparation = 此后你最远的一步只能前进 { $has } 行。更好的着法为 { $action } 搭好了桥，可前进 { $rows } 行。
chinese-checkers-reason-leaves-straggler = 这使你在 { $piece } 的棋子落后其余棋子 { $gap } 行，那里几乎没有桥可借。
chinese-checkers-reason-neglects-rear = 这只顾前面推进，其实该带上落后 { $behind } 行的 { $piece } 了。
chinese-checkers-reason-strays = 这偏到了 { $hole }，离开了通往目标营地的直路。
chinese-checkers-reason-falls-behind = 这会落后：{ $moves } 步之后，你比更好的走法多差 { $steps } 格。
chinese-checkers-reason-lets-through = 这给{ $rival-name }让了路：{ $moves } 步之后，对方比在更好的走法中少差 { $steps } 格。
chinese-checkers-reason-outlook = 没有哪座桥或哪枚掉队的棋子起决定作用，但搜索认为这样走你的胜率是 { $played }%，否则是 { $better }%。

## Puzzles

chinese-checkers-puzzle-finish-task = 无论别人怎么走，在{ $moves-moves-spelled }内填满目标营地。
chinese-checkers-puzzle-finish-foiled = 对方这样防守后，你就无法及时完成了。
chinese-checkers-puzzle-finish-futile = 这样太慢，来不及填满目标营地。
chinese-checkers-puzzle-finish-hopeless = 这样目标营地的空位比你剩下的步数还多。
