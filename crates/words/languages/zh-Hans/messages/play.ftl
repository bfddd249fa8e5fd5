## Names, and actions of any game

unknown-bot-mend = 请用 random、level:1 到 level:8（可精确到四分之一级，如 level:3.25）或 baseline:NAME
play-unknown-game = 没有名为“{ $name }”的游戏：{ $mend }
play-unknown-seat = 没有名为“{ $name }”的座位：{ $mend }
play-unknown-bot = 没有名为“{ $name }”的电脑：{ $mend }
play-position = 局面：{ $cause }
play-out-of-turn = 现在该{ $actor-name }走，而不是{ $seat-name }
play-nothing-to-undo = { $seat-name }没有可以撤回的着法
play-irrevocable = 不能悔棋：此后已有牌被摸起或亮出
play-has-chance = { $game } 含有随机的牌，无法统计着法序列
play-no-coach = { $game } 没有教练，无法讲解或复盘着法
play-no-encoding = { $game } 没有编码，着法没有编号
play-no-such-number = { $number } 不是此处任何着法的编号
play-batch-size = { $games } 局对局却给出了 { $given } 个着法
play-in-batch = 批次中的第 { $index } 局：{ $cause }
play-not-a-network = 这不是该游戏的神经网络
play-wrong-game = { $bot } 的电脑不能玩 { $game }

## Early endings

ending-after-rules = 按规则对局已经结束
ending-twice = 对局已经结束
ending-unknown-seat = 结果中的座位并未参加对局
ending-no-termination = 提前结束需要注明原因（Termination）
ending-nothing-agreed = Result 标签必须写明协议的结果
ending-normal-without-result = 正常结束的对局必须有结果
ending-forfeit-in-crowd = 超过两人时会由电脑接手，对局不会结束
ending-abandoned-draw = 弃局的结果应为 * 或留下的一方
ending-no-winner = Result 标签必须写明胜方
ended-without-result = { $why ->
    [agreement] 对局经协议取消
    [adjudication] 对局经裁定取消
    [infraction] 对局因违规取消
    [emergency] 对局因紧急情况取消
    [death] 对局因玩家去世取消
   *[other] 对局已取消
}，不计结果
ended-drawn = { $seats-name }{ $why ->
    [agreement] 协议和棋
    [adjudication] 经裁定和棋
    [infraction] 因违规判和
    [emergency] 因紧急情况判和
    [death] 因玩家去世判和
   *[other] 和棋
}
ended-won = { $winner-name }{ $why ->
    [agreement] 经协议获胜
    [adjudication] 经裁定获胜
    [infraction] 因对方违规获胜
    [emergency] 因紧急情况判胜
    [death] 因玩家去世判胜
   *[other] 获胜
}
ended-by-forfeit = { $winner-name }获胜：{ $loser-name }{ $why ->
    [resignation] 认输
    [time] 超时
   *[other] 离开了对局
}
