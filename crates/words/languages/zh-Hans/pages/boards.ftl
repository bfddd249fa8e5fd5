## Every board. The short phrases are parts of what a screen reader says of a space.

board-help = 用方向键在棋盘上移动，或直接输入位置名称。回车选择，Esc 取消。Page Down 和 Page Up 可逐个浏览可选的位置。
board-empty = 空
board-move-here = 走到这里
board-hop-here = 跳到这里并继续
board-attack-here = 攻击这里
board-place-here = 放在这里
board-ringed = 已圈出
board-playable = 可以走
board-pass = 停一手
board-action-pass = 停一手
board-action-move = { $from } 到 { $to }
board-action-capture = { $from } 吃 { $to }
board-clue = { $space } 上的{ $piece ->
    [knight] 骑士
   *[other] 棋子
}

## Setting a position up

editor-failure = 编辑器未能加载。请检查网络并刷新页面。
editor-how = 先选棋子，再选位置。再点一次即可清空该位置。
editor-turn = 轮到
editor-remove = 移除
editor-palette = 要摆放的棋子
editor-clear = 清空棋盘
editor-round = 轮次

## Chinese Checkers

star-board = 跳棋棋盘
star-marble = { $seat-name }棋子
star-in-target = 在{ $seat-name }的目标营地内
star-distance = { $name }还差 { $steps } 格。
star-counts-for-owner = 计入该目标营地的一方
star-no-move = 没有棋子可走。
star-stop = 停在这里
star-jump-on = 继续跳，或再点一次棋子停下。
star-choose = 点选或拖动一枚棋子。
star-stuck = 这枚棋子无路可走。点一个棋位看看原因。
star-choose-end = 选择 { $from } 的{ $chains ->
    [yes] 落点，或沿箭头一步步跳
   *[no] 落点
}。
star-editor-count = { $seat-name }有 { $count } 枚棋子。
star-editor-needs = 每方需要 { $count } 枚。

## Barragoon

maze-board = Barragoon 棋盘
maze-barragoon = 路障，{ $face }
maze-tile = { $seat-name } { $dots } 点棋
form-heading = { $it ->
    [n] 朝第 9 行
    [e] 朝 g 列
    [s] 朝第 1 行
    [w] 朝 a 列
    [up] 向上
    [right] 向右
    [down] 向下
   *[left] 向左
}
maze-face = { $face-face }
maze-face-one-way = { $face-face }，{ $arriving-heading }
maze-face-two-ways = { $face-face }，{ $arriving-heading }或{ $leaving-heading }
maze-face-turn = { $face-face }，先{ $arriving-heading }再{ $leaving-heading }
maze-action-place = { $square } 放{ $face-face }
maze-clue = 在 { $square } 放一个路障
form-tile = 一枚 { $it } 点棋
maze-lost = { $name }损失了{ $tiles-tile }。
maze-lost-none = { $name }没有损失棋子。
maze-reserve = 备用路障 { $count } 个。
maze-attacked = 受到 { $square } 的攻击
maze-choose-face = 为 { $square } 选择一个标志。
maze-choose-end = 选择 { $from } 要走到哪里。
maze-which-face = { $square } 放哪个标志？
maze-stuck = 这枚棋子无路可走。点一个格子看看原因。
maze-choose = 点选或拖动一枚棋子。
maze-choose-square = 选一个空格放置路障。
maze-no-effect = 不影响任何走法。
maze-effects = 封住：{ $blocks }；打开：{ $opens }。
maze-ways = { $count ->
    [0] 无
   *[other] { $captures ->
        [0] { $count } 种走法
       *[other] { $count } 种走法（{ $captures } 种可吃子）
    }
}
maze-place = 放置
maze-picker = { $square } 的标志
maze-editor-due = 待放路障
maze-editor-nobody = 无
maze-editor-mover = 行棋方
maze-editor-both = 先被吃方，后行棋方

## Kings' Duel: cards, which are named as in messages/kings-duel.ftl

cards-one = { $card-rank }
cards-counted = { $count } 张 { $card-rank }
cards-none = 空
cards-your-hand = 你的手牌
cards-to-draw = 张可摸
cards-unseen = 未出现
cards-discards = 弃牌
cards-draw-pile = 牌堆：{ $count } 张
cards-odds = 对上对方最大的牌，胜率 { $win }，平率 { $tie }
cards-unseen-spoken = 尚未出现：{ $cards }。

## Kings' Duel: the board

cross-board = 国王对决棋盘
cross-piece = { $seat-name }{ $shape ->
    [horseman] 骑士长
   *[checker] 骑士
}
cross-kings-space = 王座
cross-green = 绿格
cross-bonus = 可多摸一张牌
cross-numbered = 需用 { $card-rank } 或更大的牌攻击
cross-no-cards = 没有手牌
cross-pile = 配对堆
cross-pile-empty = 配对堆：空
cross-out = 出局
cross-corner-out = { $name }：已出局。
cross-corner = { $name }：{ $knights } 名骑士，{ $hand }，配对堆：{ $pile }。
cross-hand = { $count } 张手牌
cross-hand-known = { $count } 张手牌，其中有 { $known }
cross-no-card = 无牌
cross-wins = 胜
cross-tie = 平局
cross-versus = 对
cross-steals = 偷牌
cross-loses = 被偷

## Kings' Duel: actions, and what to choose next

cross-action-joker = 对{ $victim-name }出鬼牌
cross-action-blind = 盲防
cross-action-defend = 用{ $card-a } 防守
cross-action-attack = { $from } 攻击 { $to }，出{ $card-a }
cross-action-pair = 用一对 { $card-rank } 在 { $space } 招募骑士
cross-action-lay = 在 { $space } 布子
cross-clue = 一对 { $card-rank }
cross-how = 要决斗，先选你的骑士，再选相邻的敌人。对子需要两张点数相同的牌。
cross-to-pair = 打出对子
cross-to-attack = 攻击
cross-to-defend = 防守
cross-to-steal = 偷一张牌
cross-pair-source = { $source ->
    [hh] 手牌
    [hp] 手牌＋配对堆
   *[pp] 配对堆
}
cross-pair = { $source ->
    [hh] 手牌
    [hp] 手牌和配对堆
   *[pp] 配对堆
}中的一对 { $card-rank }
cross-steal-from = 从谁那里偷牌
cross-odds = 胜率按对方最大的牌计算。
cross-choose-attack = 选一张牌攻击 { $space }。
cross-choose-attack-above = 选一张牌攻击 { $space }：不小于 { $card-rank }。
cross-choose-defence = 选一张牌防守 { $space }。
cross-no-defence = 你没有可以防守的牌。
cross-blind = 盲防
cross-stuck = 这名骑士无路可走。点一个格子看看原因。
cross-choose-space-or-foe = 选一个格子，或选一个敌人决斗。
cross-choose-space = 选一个格子。移动后回合结束。
cross-choose-place = 为{ $paired ->
    [yes] 新骑士
   *[no] 棋子
}选一个格子。
cross-no-move = 没有骑士可以移动。
cross-joker-any-time = 你随时可以打出鬼牌。
cross-choose-or-pair = { $duel ->
    [again] 平局：再次决斗，或出对子、移动：
    [yes] 先决斗，或出对子、移动：
   *[no] 移动，或先打出对子：
}
cross-choose-knight = { $duel ->
    [again] 平局，可再次决斗或移动
    [yes] 决斗或移动
   *[no] 移动
}：请选一名骑士。
cross-attacking = 进攻中
cross-defending = 防守中

## Kings' Duel: setting a position up

cross-editor-duel = 还可以决斗
cross-editor-muster = 出对子并移动
cross-editor-setup = 布子
cross-editor-phase = 回合阶段
cross-editor-hand = { $seat-name }手牌
cross-editor-pile = { $seat-name }配对堆
cross-editor-how = 先选骑士，再选格子。牌写作 A23456789TJQK，鬼牌写作 X。
