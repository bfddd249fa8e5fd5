## chinese-checkers

lesson-chinese-checkers-step-title = 穿过六角星的赛跑
lesson-chinese-checkers-step-rule = 你的十枚红棋从下方的营地出发，最先把它们全部送进对面营地的人获胜。大家轮流走，每次一枚；最简单的走法是平移到相邻的空位。
lesson-chinese-checkers-step-ask-1 = 把最前排的任意一枚棋子向前平移一格。
lesson-chinese-checkers-step-miss-1 = 这是跳，下一课再学。现在先走最前排的棋子。
lesson-chinese-checkers-step-done = 出发了！不过平移很慢，还有更快的走法。

lesson-chinese-checkers-jump-title = 跳
lesson-chinese-checkers-jump-rule = 棋子可以沿直线越过相邻的棋子，落到它正后方的空位上。
lesson-chinese-checkers-jump-ask-1 = 让第二排的一枚棋子跳过最前排。
lesson-chinese-checkers-jump-miss-1 = 这是平移。请选一枚圈出的棋子，它们旁边有棋子可以越过。
lesson-chinese-checkers-jump-done = 一步就走了平移两倍的距离。

lesson-chinese-checkers-chain-title = 连跳
lesson-chinese-checkers-chain-rule = 如果棋子落下后还能再跳，就可以在同一步里继续跳，方向随意。
lesson-chinese-checkers-chain-ask-1 = 连跳三次，把 c2 的棋子送到 i6。
lesson-chinese-checkers-chain-miss-1 = 圈出的棋子可以一直跳到圈出的棋位：经 e8、g6 到 i6。
lesson-chinese-checkers-chain-done = 一步前进六行！不必每次都跳到底，想停在哪里都可以。

lesson-chinese-checkers-anyone-title = 谁的棋子都能借
lesson-chinese-checkers-anyone-rule = 任何颜色的棋子都可以越过。跳棋不吃子，被越过的棋子留在原处。
lesson-chinese-checkers-anyone-ask-1 = 借蓝方的棋子从 g6 跳到 m8。
lesson-chinese-checkers-anyone-miss-1 = g6 上方有三枚蓝棋排成之字形，把它们都跳过去。
lesson-chinese-checkers-anyone-done = 多谢蓝方。别忘了，蓝方也能这样借你的棋子。

lesson-chinese-checkers-directions-title = 以退为进
lesson-chinese-checkers-directions-rule = 棋子可以朝六个方向走，也可以经过任何营地。有时最好的前进路线要先往后跳。
lesson-chinese-checkers-directions-ask-1 = 找出从 h4 到 l7 的连跳路线。
lesson-chinese-checkers-directions-miss-1 = 先向后跳，越过 g5。
lesson-chinese-checkers-directions-done = 先后退，再横跳，然后向前连跳三次。这正是跳棋的乐趣所在。

lesson-chinese-checkers-ladder-title = 搭桥
lesson-chinese-checkers-ladder-rule = 一步棋要么平移，要么连跳，不能混用。所以高手会先花一步搭桥，下一步再过桥。
lesson-chinese-checkers-ladder-ask-1 = 桥还缺一段。从 g7 平移到 h6。
lesson-chinese-checkers-ladder-miss-1 = 这样接不上桥。需要在 f7 和 j6 之间的 h6 放一枚棋子。
lesson-chinese-checkers-ladder-ask-2 = 现在从 c2 跳到 k6。
lesson-chinese-checkers-ladder-miss-2 = 这座桥经 e8、g6、i6 通到 k6。
lesson-chinese-checkers-ladder-done = 一小步换来四连跳，而且这座桥下一枚棋子还能用。

lesson-chinese-checkers-block-title = 堵路
lesson-chinese-checkers-block-rule = 跳需要有空位落脚。占住那个空位，桥就断了。
lesson-chinese-checkers-block-ask-1 = 蓝方正要从 o2 经 m6、k6、i4 跳到 g6。走一枚棋子到 k6。
lesson-chinese-checkers-block-miss-1 = 你在 j6 的棋子离圈出的棋位只有一格。
lesson-chinese-checkers-block-done = 蓝方的桥现在到 m6 就断了。每走一步之前，先看看会给对方带来什么。

lesson-chinese-checkers-lock-title = 有进无出
lesson-chinese-checkers-lock-rule = 你要去的那个角是你的目标营地。棋子进入后可以在里面移动，但不能再出来，连跳途中也不行。
lesson-chinese-checkers-lock-ask-1 = 从 m7 平移到目标营地的 n2。
lesson-chinese-checkers-lock-miss-1 = 你的目标营地在最上方。圈出的棋子离其中圈出的棋位只有一格。
lesson-chinese-checkers-lock-ask-2 = 可以试试再走出来。然后把这枚棋子往里走。
lesson-chinese-checkers-lock-miss-2 = 这一步要走 n2 的棋子。把它向上走到圈出的棋位，入口就又空出来了。
lesson-chinese-checkers-lock-done = 往里走，才能给后面的棋子留出门口。

lesson-chinese-checkers-finish-title = 完成
lesson-chinese-checkers-finish-rule = 填满目标营地就算完成。之后要下完本轮，让每个人的步数相同。在同一轮完成的人战平。
lesson-chinese-checkers-finish-ask-1 = 还有一枚棋子在外面。把它从 l6 平移到 m7。
lesson-chinese-checkers-finish-miss-1 = 最后的空位是 n3，l6 的棋子要走两步才能到。第一步是 m7。
lesson-chinese-checkers-finish-ask-2 = 现在填上最后一个空位。
lesson-chinese-checkers-finish-miss-2 = 目标营地还没满。m7 的棋子就在 n3 旁边。
lesson-chinese-checkers-finish-done = 蓝方还有最后一步，但来不及了。你赢了！

lesson-chinese-checkers-stranger-title = 营地里的外人
lesson-chinese-checkers-stranger-rule = 别人赖在家里也挡不住你。只要目标营地没有空位，且其中至少有一枚是你的棋子，就算填满。
lesson-chinese-checkers-stranger-ask-1 = 一枚蓝棋一直留在角尖上。填上唯一的空位。
lesson-chinese-checkers-stranger-miss-1 = 不必等蓝方离开 q1。从 m7 平移到 n3，就没有空位了。
lesson-chinese-checkers-stranger-done = 你还有一枚棋子在路上就赢了。蓝方掉队的棋子替你填了一个位置。

lesson-chinese-checkers-pass-title = 人多的时候
lesson-chinese-checkers-pass-rule = 可以两人、三人、四人或六人玩，从红方开始按顺时针轮流。有棋可走就必须走，完全无棋可走时才停一手。
lesson-chinese-checkers-pass-ask-1 = 绿方和紫方把你围死了。请停一手。
lesson-chinese-checkers-pass-done = 这种情况很少见，也不会持续太久：别人也要赶自己的路。

lesson-chinese-checkers-limit-title = 最后一轮
lesson-chinese-checkers-limit-rule = 如果 150 轮后仍无人完成，就数每人的棋子到目标营地还差多少格。最少者获胜，相同则战平。
lesson-chinese-checkers-limit-ask-1 = 现在是第 150 轮，双方持平。找出前进最多的一步。
lesson-chinese-checkers-limit-miss-1 = 蓝方能前进四行，你得走得更远。看看 c2 的棋子。
lesson-chinese-checkers-limit-done = 你以两格的优势获胜。实战中要多搭桥，别让任何棋子掉队。

## barragoon

lesson-barragoon-dots-title = 数点数
lesson-barragoon-dots-rule = 你执白棋，棕方无子可动时你就赢了。棋子有几个点就走几格，也可以少走一格。不能斜走，途中可以转一次弯。
lesson-barragoon-dots-ask-1 = 走一个全步：从 d2 向上三格到 d5。
lesson-barragoon-dots-miss-1 = 这里的全步要用 3 点棋：从 d2 直着向上走满三格到 d5。
lesson-barragoon-dots-ask-2 = 再走一个短步：只走两格，到 d7。
lesson-barragoon-dots-miss-2 = 短步比点数少一格。把 3 点棋从 d5 直着向上走到 d7。
lesson-barragoon-dots-ask-3 = 棋子不能越过别的棋子。让同一枚棋子拐个弯走到 f6。
lesson-barragoon-dots-miss-3 = 用 d7 的 3 点棋：向下一格，再向右两格。
lesson-barragoon-dots-done = 走法就这么多。接下来认识路障（Barragoon），它们像交通标志一样挡在路上。

lesson-barragoon-no-entry-title = 禁行
lesson-barragoon-no-entry-rule = 路障不属于任何一方。朝上的标志决定棋子怎样通过，叉号表示完全不能通过。
lesson-barragoon-no-entry-ask-1 = 你的两枚棋子离 d5 都是三格。走能到达的那一枚。
lesson-barragoon-no-entry-miss-1 = 这枚棋子没有停在 d5。叉号挡住了 d2 的去路，看看 g5 这一行。
lesson-barragoon-no-entry-done = 开局时棋盘中间有八个这样的路障。

lesson-barragoon-one-way-title = 单行
lesson-barragoon-one-way-rule = 棋子可以顺着箭头方向直行通过。路障所在的格子也算一格。
lesson-barragoon-one-way-ask-1 = 只有一枚棋子顺着箭头。把它走到 d5。
lesson-barragoon-one-way-miss-1 = d4 的箭头朝上，正是 d2 的棋子去 d5 要走的方向。
lesson-barragoon-one-way-done = 它不能原路返回，棕方也不能从那边过来。

lesson-barragoon-two-ways-title = 双向
lesson-barragoon-two-ways-rule = 棋子可以从任意一端沿双箭头直行通过，但不能从侧面通过。
lesson-barragoon-two-ways-ask-1 = 走一枚棋子到 d5。
lesson-barragoon-two-ways-miss-1 = 两个双箭头都是横向的。只有 g5 的棋子正对箭头的一端，能够到达 d5。
lesson-barragoon-two-ways-ask-2 = 现在让它原路回到 g5。
lesson-barragoon-two-ways-miss-2 = 双箭头会再次放行 d5 的棋子：经过 e5 向右三格。
lesson-barragoon-two-ways-done = 有去有回。

lesson-barragoon-right-turn-title = 右转
lesson-barragoon-right-turn-rule = 从箭尾进入，从箭头离开。这个弯会用掉每步仅有的一次转弯。
lesson-barragoon-right-turn-ask-1 = 哪枚棋子能顺着箭头到达 d4？把它走过去。
lesson-barragoon-right-turn-miss-1 = 箭尾朝着 c2 一侧。那枚棋子向上走到 c4，再右转到 d4。
lesson-barragoon-right-turn-done = 向上，再向右。从其他任何方向来，它都是一堵墙。

lesson-barragoon-left-turn-title = 左转
lesson-barragoon-left-turn-rule = 道理相同，只是弯向另一边。左右以行进中的棋子为准，顺着箭尾走到箭头就对了。
lesson-barragoon-left-turn-ask-1 = 仔细看箭头，走一枚棋子到 d4。
lesson-barragoon-left-turn-miss-1 = 这次箭尾朝着 c6 一侧。那枚棋子向下走到 c4，再顺着箭头到 d4。
lesson-barragoon-left-turn-done = 只换了一个路障，能通过的就成了另一枚棋子。

lesson-barragoon-all-turns-title = 任意转弯
lesson-barragoon-all-turns-rule = 可以从任何一侧进入，然后左转或右转。唯独不能直行。
lesson-barragoon-all-turns-ask-1 = 穿过 d4 的路障，从任意一侧出来。
lesson-barragoon-all-turns-miss-1 = 这没有穿过路障。向上两格到 d4，再转到圈出的格子。
lesson-barragoon-all-turns-done = 六种标志你都认识了。

lesson-barragoon-take-barragoon-title = 吃路障
lesson-barragoon-take-barragoon-rule = 全步停在路障上就能吃掉它，不论方向，也不论标志。只有一个例外：2 点棋不能吃“任意转弯”。
lesson-barragoon-take-barragoon-ask-1 = 吃掉 d5 的路障。
lesson-barragoon-take-barragoon-miss-1 = 路障还在。2 点棋不能吃“任意转弯”，但从 d2 到 d5 正好是一个全步。
lesson-barragoon-take-barragoon-ask-2 = 把它放回任意空格，标志和方向随你选。
lesson-barragoon-take-barragoon-done = 迷宫就这样不断变化。给自己开路，给棕方封路。

lesson-barragoon-take-tile-title = 吃棋子
lesson-barragoon-take-tile-rule = 全步也可以停在敌方棋子上，把它吃掉。短步不能吃子，也从不强制吃子。每吃掉一枚棋子，就从备用路障中加入两个新的。
lesson-barragoon-take-tile-ask-1 = 吃掉 d5 的棕棋。
lesson-barragoon-take-tile-miss-1 = 只有全步才能吃子。你的两枚棋子离 d5 都是三格，哪一枚有三个点？
lesson-barragoon-take-tile-ask-2 = 丢子的一方先放路障，棕方已经放好了。现在轮到你放。
lesson-barragoon-take-tile-done = 现在轮到棕方。每吃一枚棋子，棋盘就更拥挤一些。

lesson-barragoon-block-title = 丢子之后
lesson-barragoon-block-rule = 丢子后由你先放一个路障，然后吃子方放一个，再轮到你走。用你的路障保护其余棋子。
lesson-barragoon-block-ask-1 = 棕方吃了一枚棋子，f8 的 4 点棋正瞄着 f4。挡住它。
lesson-barragoon-block-miss-1 = 4 点棋仍能直冲下来。在圈出的格子上放一个挡得住它的标志，“禁行”总是管用。
lesson-barragoon-block-done = 你的棋子在这个方向上安全了。

lesson-barragoon-draw-title = 和棋
lesson-barragoon-draw-rule = 同一局面第三次出现、再也不可能吃到任何东西，或连续 100 步没有吃掉棋子，都算和棋。
lesson-barragoon-draw-ask-1 = 双方都已经来回走过一次。再走到 a2。
lesson-barragoon-draw-miss-1 = 只有完全相同的局面才算，所以请再从 a1 走到 a2。
lesson-barragoon-draw-ask-2 = 再回到 a1。
lesson-barragoon-draw-miss-2 = 这成了新局面。退回 a1，棕方应一步后，原来的局面就第三次出现了。
lesson-barragoon-draw-done = 第三次了，和棋。以一敌三能守和，很不错。

lesson-barragoon-win-title = 获胜
lesson-barragoon-win-rule = 轮到棕方而所有棕棋都不能动时，你就赢了。把它们吃光，或者困住。
lesson-barragoon-win-ask-1 = 棕方最后一枚棋子只有一条出路。吃一个路障来堵住它。
lesson-barragoon-win-miss-1 = 这样你没有路障可放。从 d2 走全步到 d5，可以吃掉那里的路障。
lesson-barragoon-win-ask-2 = 现在把门关上。
lesson-barragoon-win-miss-2 = 棕方还能出来。试试紧挨着那枚棋子放一个“禁行”。
lesson-barragoon-win-done = 棕方无子可动，你赢了！实战中每方有七枚棋子，白方先走。

## kings-duel

lesson-kings-duel-move-title = 骑士与国王
lesson-kings-duel-move-rule = 你率领七名红方骑士。骑士长守着下方的王座，丢了王座你就出局；攻下上方白方的王座你就获胜。每回合以摸一张牌开始，以移动一名骑士结束。
lesson-kings-duel-move-ask-1 = 让一名骑士向前走一格。骑士不能斜走。
lesson-kings-duel-move-miss-1 = 这名骑士是飞过去的，下一课再学。现在先走到圈出的格子。
lesson-kings-duel-move-done = 白方走完了，你也为下一回合摸了一张牌。你的手牌只有你能看到。

lesson-kings-duel-greens-title = 飞到绿格
lesson-kings-duel-greens-rule = 骑士也可以不走一格，而是从任何地方飞到空着的绿格。正中央的那格很特别：回合开始时站在那里，可以多摸一张牌。
lesson-kings-duel-greens-ask-1 = 让一名骑士飞到正中央的 f6。
lesson-kings-duel-greens-miss-1 = 只有正中央能多摸牌。选骑士长以外的任意一名骑士，再选 f6。
lesson-kings-duel-greens-done = 一次摸两张。白方一定会来争夺这个格子。

lesson-kings-duel-duel-title = 决斗
lesson-kings-duel-duel-rule = 每回合在移动之前，可以让一名骑士与相邻的敌人决斗一次。你暗出一张牌，防守方也选一张，牌大者胜。K 最大，A 最小，不分花色。
lesson-kings-duel-duel-ask-1 = 用你最大的牌攻击 f8 的白方骑士。
lesson-kings-duel-duel-miss-1 = 先选你在 f7 的骑士，再选 f8 的敌人，最后选 K。
lesson-kings-duel-duel-ask-2 = 你的 K 赢了 9！现在移动任意一名骑士，结束回合。
lesson-kings-duel-duel-done = 输家的骑士离场。赢家原地不动，摸一张牌，并把决斗用的两张牌明放到自己的配对堆里。

lesson-kings-duel-defend-title = 防守
lesson-kings-duel-defend-rule = 受到攻击时，你要在看不到对方出牌的情况下选一张牌。决斗对双方都有风险：攻击方输了，同样会失去骑士。
lesson-kings-duel-defend-ask-1 = 白方攻击你在 f7 的骑士。给它最大的胜算。
lesson-kings-duel-defend-miss-1 = 几乎任何牌都能赢这张。试试你最大的牌。
lesson-kings-duel-defend-done = 你的 Q 赢了 8，攻击者阵亡。不过大牌打出去就离手了，要省着用。

lesson-kings-duel-tie-title = 平局
lesson-kings-duel-tie-rule = 点数相同时两张牌都弃掉，无人阵亡。攻击方可以让这两名骑士再决斗一次，也可以作罢。
lesson-kings-duel-tie-ask-1 = 用你的 9 攻击 f8。
lesson-kings-duel-tie-miss-1 = 要看到平局，得先决斗：选你在 f7 的骑士，再选 f8 的敌人，最后选 9。
lesson-kings-duel-tie-ask-2 = 白方也出了 9。用你的 J 再攻击一次。
lesson-kings-duel-tie-miss-2 = 你可以就此作罢，但 J 是你最大的牌。依次选 f7、f8 和 J。
lesson-kings-duel-tie-done = 平局耗掉了白方最大的牌，你的第二击得手了。

lesson-kings-duel-blind-title = 盲防
lesson-kings-duel-blind-rule = 没有牌可以防守时，就翻开牌堆顶的牌碰运气。如果翻到鬼牌，就收入手中，再翻下一张。
lesson-kings-duel-blind-ask-1 = 白方发起攻击，而你没有手牌。请盲防。
lesson-kings-duel-blind-done = 先得一张鬼牌，又翻到 10 赢了 6。运气真好！

lesson-kings-duel-pairs-title = 对子换骑士
lesson-kings-duel-pairs-rule = 在决斗之后、移动之前，可以打出任意多个对子。每个对子招募一名新骑士，放在紧挨己方骑士的空格上。两张牌可以来自手牌、配对堆，或各取一张。
lesson-kings-duel-pairs-ask-1 = 打出手中的一对 7。
lesson-kings-duel-pairs-miss-1 = 先出全在手里的那一对：选一张 7，再选骑士旁边的空格。
lesson-kings-duel-pairs-ask-2 = 再打出配对堆里的一对 9。
lesson-kings-duel-pairs-miss-2 = 两张 9 在你的配对堆里。点棋盘下方对应的按钮，再选一个格子。
lesson-kings-duel-pairs-ask-3 = 再用手里的 4 配上配对堆里的 4。
lesson-kings-duel-pairs-miss-3 = 移动会结束回合，而你还有一个对子。选手里的 4，再选一个格子。
lesson-kings-duel-pairs-done = 一回合招募了三名骑士。小牌决斗不行，凑对子却一样好用。

lesson-kings-duel-numbers-title = 点数格
lesson-kings-duel-numbers-rule = 每个王座附近的格子上标有 10、J 或 Q。要攻击站在上面的骑士，你的牌不能小于这个点数。防守方出什么都可以。
lesson-kings-duel-numbers-ask-1 = f9 的白方骑士站在标着 10 的格子上。攻击它。
lesson-kings-duel-numbers-miss-1 = 决斗必须在移动之前。依次选 f8、f9，再选你唯一一张不小于 10 的牌。
lesson-kings-duel-numbers-done = 除掉了一名守卫。越靠近王座，需要的牌就越大。

lesson-kings-duel-joker-title = 鬼牌
lesson-kings-duel-joker-rule = 鬼牌（大小王）既不能决斗，也不能成对。弃掉它，可以从别人手中随机偷一张牌。任何时候都可以这样做，不是你的回合也行。
lesson-kings-duel-joker-ask-1 = 你的牌很差。对白方打出鬼牌。
lesson-kings-duel-joker-miss-1 = 2 或 3 很难赢得决斗。先选手里的鬼牌，再选白方。
lesson-kings-duel-joker-ask-2 = 你偷到了一张 K！用它攻击 f8。
lesson-kings-duel-joker-miss-2 = 没有牌能赢过你偷来的 K。依次选 f7、f8 和这张 K。
lesson-kings-duel-joker-done = 白方败在了自己的 K 下。偷走的是哪张牌，只有当事双方知道。

lesson-kings-duel-home-title = 总得有人看家
lesson-kings-duel-home-rule = 骑士不能离开你唯一的王座。能移动就必须移动，只有所有骑士都不能动时才停一手。
lesson-kings-duel-home-ask-1 = 你只剩下骑士长，而它必须留在原地。请停一手。
lesson-kings-duel-home-done = 还有希望：你摸到了第二张 8，一个对子就是一名新骑士。

lesson-kings-duel-out-title = 淘汰对手
lesson-kings-duel-out-rule = 最多可以四人玩。失去最后一个王座的人出局：其骑士全部离场，手牌和配对堆归决斗的赢家。
lesson-kings-duel-out-ask-1 = 攻击蓝方在 a6 的骑士长。需要 Q 或 K。
lesson-kings-duel-out-miss-1 = 这样蓝方还在场上。选你在 b6 的骑士，再选 a6 的骑士长，最后选 K。
lesson-kings-duel-out-done = 蓝方出局，它的牌都归你了。当心你唯一的王座：从那里发起攻击而输掉，你也会出局。

lesson-kings-duel-win-title = 获胜
lesson-kings-duel-win-rule = 最后留下的人获胜。如果 150 轮后对局仍未结束，占据王座最多者获胜，数量相同则战平。
lesson-kings-duel-win-ask-1 = 道路已经敞开。走到白方骑士长跟前。
lesson-kings-duel-win-miss-1 = 骑士只能与相邻的敌人决斗，而白方骑士长旁边只有 f10 一格。从 f9 走过去。
lesson-kings-duel-win-ask-2 = 现在攻打王座。
lesson-kings-duel-win-miss-2 = 胜负就在 f11。选你在 f10 的骑士，再选白方骑士长，最后选你的 K。
lesson-kings-duel-win-done = 王国是你的了！实战中起手五张牌；两人对局时，后手拿七张。
