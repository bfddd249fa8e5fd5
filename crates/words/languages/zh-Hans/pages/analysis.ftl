## The page

analysis-new = 新建
stepper = 逐步浏览对局
stepper-first = 回到开头
stepper-back = 上一步
stepper-forward = 下一步
stepper-last = 跳到结尾
review-chances = 胜率
review-progress = 已复盘的着法
engine-title = 最佳变化
analysis-play-on = 续弈
analysis-comment = 注释
comment-label = 注释
analysis-set-up = 摆棋
setup-title = 摆设局面
analysis-failure = 无法打开
analysis-start-new = 开始新的分析
analysis-still-playing = 该对局仍在进行，且棋桌不允许提示。请在结束后再来。
analysis-cut-off = 连接在完成前中断了，请重试。
analysis-the-start = 初始局面。
analysis-ended = { $why ->
    [normal] 到此结束
    [resignation] 因认输结束
    [time] 因超时结束
    [agreement] 经协议结束
    [abandoned] 因弃局结束
    [adjudication] 经裁定结束
    [infraction] 因违规结束
    [emergency] 因紧急情况结束
    [death] 因玩家去世结束
   *[other] 因 { $why } 结束
}。结果：{ $result }
analysis-result-word = { $word ->
    [draw] 和棋
   *[other] { $word-name }
}
analysis-variation = 变化
analysis-how = 可以替任何一方在棋盘上走棋。退回去另走一步，就会开始一个变化。

## The engine

engine-nothing = { $seat-name }现在没有可走的着法。
engine-wins = 必胜
engine-loses = 必败
engine-over = 对局已结束。
engine-hidden = 你寻找更好的着法时暂不显示。
engine-waiting = 等待复盘完成。
engine-thinking = 思考中……
engine-knowing = 基于{ $seat-name }已知的信息
engine-depth = 深度 { $depth }

## The review

form-grade = { $it ->
    [forced] 唯一着法
    [best] 最佳
    [good] 好棋
    [inaccuracy] 缓手
    [mistake] 错着
   *[blunder] 败着
}
grade-spoken = { $grade-grade }
grade-of-action = { $grade-grade }：{ $action }。
grade-better = 更好的是：{ $actions }。
grade-then = { $first }，然后 { $second }
review-started = 正在复盘。
review-ready = 复盘完成，共发现 { $count } 处失误。
review-curve = { $name }从 { $first } 到 { $last }
review-player = 玩家
review-inaccuracies = 缓手
review-mistakes = 错着
review-blunders = 败着
review-loss = 损失
review-luck = 运气
review-fortune = { $fifth ->
    [1] 很差
    [2] 较差
    [3] 一般
    [4] 较好
   *[5] 极好
}
review-loss-help = 损失：平均每次选择丢掉的胜率（百分点）。
review-luck-help = 运气：摸到的牌中 J、Q、K 和鬼牌的张数（{ $drawn }）。每次选择都只按该玩家当时已知的信息评判。
review-drawn = { $name } { $cards } 张中有 { $high } 张
review-turning-point = 转折点：从 { $before } 降到 { $after }
review-error-in-round = { $grade-grade }，轮次
review-try-again = 重试（{ $count }）
review-no-errors = 未发现失误。
review-lessons = 最值得学习的地方
review-outdated = 主变已改动，这份复盘已过时。
review-again = 重新复盘
review-chances-fell = { $name }的胜率从 { $before } 降到了 { $after }。
review-chances-are = { $name }的胜率为 { $after }。
review-next = 下一处失误
review-why = 演示原因
review-play-better = 走更好的着法
review-how = 逐步浏览对局，或点选曲线上的一点，查看每一步的评价。
review-line-shown = 演示的变化

## Trying mistakes again

retry-other-seat = 这是{ $other }的着法。请为{ $name }找一步。
retry-as-played = 实战就是这样走的。
retry-solved = 答对了。
retry-another = 再试一步。
retry-back = 回到练习
retry-finish = 完成
retry-next = 下一个
retry-answer = 显示答案
retry-stop = 停止
retry-leave = 回到复盘
retry-judging = 评估中……
retry-task = 找一步更好的。
retry-skip = 跳过第 { $number } 个练习
retry-round = 第 { $round } 轮。
retry-place = 重试：第 { $count } 个，共 { $all } 个。
retry-score = { $all } 处失误中你改正了 { $count } 处。
retry-unaided = 不用提示一次答对：{ $count } 处。

## Forms

comment-mark-name = { $mark ->
    [0] 无
    [1] 好棋
    [2] 错着
    [3] 妙手
    [4] 败着
    [5] 有趣
   *[6] 疑问手
}
comment-mark = 评价符号
comment-after = { $action } 之后
comment-before = 第一步之前
comment-keep = 保存
fresh-title = 新的分析
fresh-start = 摆好棋盘
play-on-title = 从这里继续对弈
play-on-seat = 你执
play-on-against = 对手
setup-text = 局面的文本形式
setup-text-help = 它会随棋盘变化。你也可以在这里粘贴局面。
setup-reset = 初始局面
setup-done = 开始分析

## The menu

tools-title = 本次分析
tools-save = 保存为棋谱
tools-earlier = 以前的分析
tools-earlier-setup = 正在摆设的局面
tools-earlier-length = { $count } 步
tools-review = 重新复盘
tools-share = 以链接分享
tools-share-title = 分享本次分析
tools-share-help = 链接包含完整的{ $cards ->
    [yes] 分析（含所有手牌）
   *[no] 分析
}，打开后即为当前局面。
tools-see-as = 只看{ $seat-name }能看到的
tools-see-mover = 显示行动方的手牌
tools-promote = 设为主变
tools-delete-from = 删除 { $action } 及之后的着法
tools-delete-question = 删除 { $action }？
tools-delete-help = 其后的所有着法、变化和注释也会一并删除。
tools-delete = 删除
keys-title = 快捷键
keys-step = 后退和前进
keys-variation = 切换到这一步的其他变化
keys-home-end = Home End
keys-ends = 跳到该变化的开头和结尾
keys-tab = Tab
keys-board = 移到棋盘，再用方向键浏览、回车选择

## The opening book

book-title = 开局库
book-main-lines = 主要变化
book-or = 或 { $action }
book-mirror = 镜像对称的同一着法
book-silent = 开局库只适用于两人、标准规则和初始局面。
book-ended = 开局库到第 { $round } 轮的 { $action } 为止。
book-left = 这个变化在第 { $round } 轮以 { $action } 脱谱。
book-back = 回到开局库
