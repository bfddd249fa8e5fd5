## chinese-checkers

lesson-chinese-checkers-step-title = Ein Wettlauf über den Stern
lesson-chinese-checkers-step-rule = Deine zehn roten Murmeln beginnen in der unteren Zacke. Wer zuerst alle in die gegenüberliegende Zacke bringt, gewinnt. Ihr zieht abwechselnd je eine Murmel, und der einfachste Zug ist ein Schritt in ein freies Nachbarloch.
lesson-chinese-checkers-step-ask-1 = Zieh eine Murmel deiner vordersten Reihe einen Schritt vor.
lesson-chinese-checkers-step-miss-1 = Das war ein Sprung, der kommt als Nächstes. Nimm erst einmal eine Murmel aus der vordersten Reihe.
lesson-chinese-checkers-step-done = Du bist unterwegs. Schritte sind aber langsam, und es geht auch schneller.

lesson-chinese-checkers-jump-title = Springen
lesson-chinese-checkers-jump-rule = Eine Murmel darf geradlinig über ihren Nachbarn in das freie Loch direkt dahinter springen.
lesson-chinese-checkers-jump-ask-1 = Spring mit einer Murmel der zweiten Reihe über die vorderste.
lesson-chinese-checkers-jump-miss-1 = Das ist ein Schritt. Wähle eine der markierten Murmeln: Sie haben einen Nachbarn zum Überspringen.
lesson-chinese-checkers-jump-done = Doppelt so weit wie ein Schritt, in einem Zug.

lesson-chinese-checkers-chain-title = Springen und weiterspringen
lesson-chinese-checkers-chain-rule = Landet eine Murmel dort, wo sie wieder springen kann, darf sie im selben Zug weitermachen und dabei beliebig die Richtung wechseln.
lesson-chinese-checkers-chain-ask-1 = Bring die Murmel auf c2 mit drei Sprüngen nach i6.
lesson-chinese-checkers-chain-miss-1 = Die markierte Murmel kommt bis ins markierte Loch: über e8 und g6 nach i6.
lesson-chinese-checkers-chain-done = Sechs Reihen in einem Zug! Du musst nie bis zum Ende springen: Halte an, wo es dir passt.

lesson-chinese-checkers-anyone-title = Über jeden hinweg
lesson-chinese-checkers-anyone-rule = Du darfst Murmeln jeder Farbe überspringen. Geschlagen wird nie: Sie bleiben, wo sie sind.
lesson-chinese-checkers-anyone-ask-1 = Spring über die blauen Murmeln von g6 nach m8.
lesson-chinese-checkers-anyone-miss-1 = Drei blaue Murmeln liegen im Zickzack über g6. Überspringe sie alle.
lesson-chinese-checkers-anyone-done = Danke, Blau. Denk daran, dass Blau deine Murmeln genauso nutzen kann.

lesson-chinese-checkers-directions-title = Der Umweg
lesson-chinese-checkers-directions-rule = Murmeln ziehen in alle sechs Richtungen und dürfen durch jede Zacke. Manchmal beginnt der beste Weg nach vorn rückwärts.
lesson-chinese-checkers-directions-ask-1 = Finde die Sprungkette von h4 nach l7.
lesson-chinese-checkers-directions-miss-1 = Beginne mit einem Sprung zurück, über g5.
lesson-chinese-checkers-directions-done = Zurück, zur Seite, dann drei Sprünge vor. Solche Ketten sind das Schönste am Spiel.

lesson-chinese-checkers-ladder-title = Eine Leiter bauen
lesson-chinese-checkers-ladder-rule = Ein Zug ist ein Schritt oder eine Sprungkette, nie beides. Gute Spieler bauen darum mit einem Schritt eine Leiter und erklimmen sie im nächsten Zug.
lesson-chinese-checkers-ladder-ask-1 = Eine Sprosse fehlt. Zieh von g7 nach h6.
lesson-chinese-checkers-ladder-miss-1 = Das schließt die Leiter nicht. Sie braucht eine Murmel auf h6, zwischen den Sprossen auf f7 und j6.
lesson-chinese-checkers-ladder-ask-2 = Klettere jetzt von c2 nach k6.
lesson-chinese-checkers-ladder-miss-2 = Die Leiter führt über e8, g6 und i6 nach k6.
lesson-chinese-checkers-ladder-done = Ein kleiner Schritt hat vier Sprünge gebracht, und die Leiter steht noch für die nächste Murmel.

lesson-chinese-checkers-block-title = Im Weg stehen
lesson-chinese-checkers-block-rule = Ein Sprung braucht ein freies Loch zum Landen. Fülle dieses Loch, und die Leiter ist unterbrochen.
lesson-chinese-checkers-block-ask-1 = Blau will von o2 über m6, k6 und i4 nach g6 springen. Setze eine Murmel auf k6.
lesson-chinese-checkers-block-miss-1 = Deine Murmel auf j6 ist einen Schritt vom markierten Loch entfernt.
lesson-chinese-checkers-block-done = Die Leiter von Blau endet jetzt auf m6. Schau vor jedem Zug, was er der anderen Seite schenkt.

lesson-chinese-checkers-lock-title = Kein Zurück
lesson-chinese-checkers-lock-rule = Die Zacke, in die du willst, ist dein Ziel. Eine Murmel, die dort gelandet ist, darf darin umherziehen, verlässt es aber nie, auch nicht mitten in einer Sprungkette.
lesson-chinese-checkers-lock-ask-1 = Zieh von m7 in dein Ziel, auf n2.
lesson-chinese-checkers-lock-miss-1 = Dein Ziel ist die obere Zacke. Die markierte Murmel ist einen Schritt vom markierten Loch darin entfernt.
lesson-chinese-checkers-lock-ask-2 = Versuche ruhig, wieder hinauszuziehen. Zieh die Murmel dann tiefer hinein.
lesson-chinese-checkers-lock-miss-2 = Dieser Schritt ist für die Murmel auf n2. Zieh sie hinauf in ein markiertes Loch, und der Eingang ist wieder frei.
lesson-chinese-checkers-lock-done = Wer tiefer hineinzieht, hält den nachfolgenden Murmeln die Tür auf.

lesson-chinese-checkers-finish-title = Fertig werden
lesson-chinese-checkers-finish-rule = Ist dein Ziel voll, bist du fertig. Die Runde wird dann zu Ende gespielt, damit alle gleich oft dran waren. Wer in derselben Runde fertig wird, teilt sich ein Remis.
lesson-chinese-checkers-finish-ask-1 = Eine Murmel ist noch draußen. Zieh sie von l6 nach m7.
lesson-chinese-checkers-finish-miss-1 = Das letzte freie Loch ist n3, und die Murmel auf l6 braucht zwei Schritte dorthin. Der erste führt nach m7.
lesson-chinese-checkers-finish-ask-2 = Fülle jetzt das letzte Loch.
lesson-chinese-checkers-finish-miss-2 = Dein Ziel ist noch nicht voll. Die Murmel auf m7 liegt gleich neben n3.
lesson-chinese-checkers-finish-done = Blau hatte noch einen letzten Zug, und er hat nicht gereicht. Du gewinnst!

lesson-chinese-checkers-stranger-title = Ein Fremder im Ziel
lesson-chinese-checkers-stranger-rule = Niemand kann dich aufhalten, indem er zu Hause bleibt. Dein Ziel gilt als voll, wenn es kein freies Loch hat und mindestens eine Murmel darin dir gehört.
lesson-chinese-checkers-stranger-ask-1 = Eine blaue Murmel hat die Spitze nie verlassen. Fülle das eine freie Loch.
lesson-chinese-checkers-stranger-miss-1 = Du musst nicht warten, bis Blau q1 verlässt. Zieh von m7 nach n3, und kein Loch ist mehr frei.
lesson-chinese-checkers-stranger-done = Du gewinnst, obwohl eine Murmel noch unterwegs ist. Der Nachzügler von Blau hat ein Loch für dich gefüllt.

lesson-chinese-checkers-pass-title = Ein voller Tisch
lesson-chinese-checkers-pass-rule = Zwei, drei, vier oder sechs können spielen, von Rot aus im Uhrzeigersinn. Wer ziehen kann, muss ziehen. Nur wer gar keinen Zug hat, passt.
lesson-chinese-checkers-pass-ask-1 = Grün und Lila haben dich eingemauert. Passe.
lesson-chinese-checkers-pass-done = Das kommt kaum je vor, und nie für lange: Die anderen haben ihr eigenes Rennen.

lesson-chinese-checkers-limit-title = Die letzte Runde
lesson-chinese-checkers-limit-rule = Ist nach 150 Runden niemand fertig, zählt man die Schritte, die den Murmeln jedes Spielers noch bis ins Ziel fehlen. Die wenigsten gewinnen, bei Gleichstand ist es remis.
lesson-chinese-checkers-limit-ask-1 = Dies ist Runde 150, und ihr liegt gleichauf. Finde den Zug, der am weitesten vorankommt.
lesson-chinese-checkers-limit-miss-1 = Blau kann vier Reihen gewinnen, du brauchst also mehr. Sieh dir die Murmel auf c2 an.
lesson-chinese-checkers-limit-done = Du gewinnst mit zwei Schritten Vorsprung. Baue in einer echten Partie Leitern und lass keine Murmel zurück.

## barragoon

lesson-barragoon-dots-title = Zähle die Punkte
lesson-barragoon-dots-rule = Du spielst die weißen Steine und gewinnst, wenn Braun keinen Stein mehr ziehen kann. Ein Stein zieht so viele Felder, wie er Punkte hat, oder eines weniger. Er zieht nie diagonal und darf unterwegs einmal abbiegen.
lesson-barragoon-dots-ask-1 = Mach einen vollen Zug: drei Felder nach oben, von d2 nach d5.
lesson-barragoon-dots-miss-1 = Der volle Zug gehört hier dem 3er: von d2 alle drei Punkte geradeaus nach d5.
lesson-barragoon-dots-ask-2 = Jetzt ein verkürzter Zug: nur zwei Felder, nach d7.
lesson-barragoon-dots-miss-2 = Ein verkürzter Zug ist ein Feld kürzer als die Punktzahl. Zieh den 3er von d5 geradeaus nach d7.
lesson-barragoon-dots-ask-3 = Kein Stein darf einen anderen überqueren. Zieh denselben Stein um die Ecke nach f6.
lesson-barragoon-dots-miss-3 = Nimm den 3er auf d7: ein Feld nach unten, dann zwei nach rechts.
lesson-barragoon-dots-done = Mehr gibt es zum Ziehen nicht zu wissen. Nun zu den Barragoons, den Verkehrsschildern, die dir im Weg stehen.

lesson-barragoon-no-entry-title = Sperre
lesson-barragoon-no-entry-rule = Barragoons gehören niemandem. Das Symbol oben sagt, wie ein Stein sie überqueren darf, und das Kreuz heißt: gar nicht.
lesson-barragoon-no-entry-ask-1 = Beide Steine sind drei Felder von d5 entfernt. Zieh den, der hinkommt.
lesson-barragoon-no-entry-miss-1 = Dieser Stein ist nicht auf d5 gelandet. Das Kreuz sperrt den Weg von d2, also schau von g5 die Reihe entlang.
lesson-barragoon-no-entry-done = Eine Partie beginnt mit acht davon quer über die Brettmitte.

lesson-barragoon-one-way-title = Eine Richtung
lesson-barragoon-one-way-rule = Diesen darf ein Stein geradeaus überqueren, in Pfeilrichtung. Das Feld des Barragoons zählt als einer seiner Schritte.
lesson-barragoon-one-way-ask-1 = Nur ein Stein hat den Pfeil auf seiner Seite. Zieh ihn nach d5.
lesson-barragoon-one-way-miss-1 = Der Pfeil auf d4 zeigt nach oben, genau dorthin, wohin der Stein auf d2 muss, um d5 zu erreichen.
lesson-barragoon-one-way-done = Und auf diesem Weg kommt er nicht zurück. Braun auch nicht.

lesson-barragoon-two-ways-title = Zwei Richtungen
lesson-barragoon-two-ways-rule = Ein Stein darf geradeaus entlang des Doppelpfeils überqueren, von beiden Enden, aber nie von der Seite.
lesson-barragoon-two-ways-ask-1 = Zieh einen Stein nach d5.
lesson-barragoon-two-ways-miss-1 = Beide Doppelpfeile liegen entlang der Reihen. Nur der Stein auf g5 trifft auf ein Pfeilende und kommt so nach d5.
lesson-barragoon-two-ways-ask-2 = Bring ihn jetzt auf demselben Weg zurück nach g5.
lesson-barragoon-two-ways-miss-2 = Der Doppelpfeil lässt den Stein auf d5 wieder durch: drei Felder nach rechts, über e5.
lesson-barragoon-two-ways-done = Hin und wieder zurück.

lesson-barragoon-right-turn-title = Rechtskurve
lesson-barragoon-right-turn-rule = Am Pfeilende hinein, an der Spitze hinaus. Die Kurve verbraucht das eine Abbiegen, das ein Zug haben darf.
lesson-barragoon-right-turn-ask-1 = Welcher Stein kann dem Pfeil nach d4 folgen? Zieh ihn dorthin.
lesson-barragoon-right-turn-miss-1 = Das Pfeilende liegt auf der Seite von c2. Dieser Stein zieht hinauf nach c4 und biegt dort rechts ab nach d4.
lesson-barragoon-right-turn-done = Hinauf und nach rechts. Von jeder anderen Seite ist er eine Mauer.

lesson-barragoon-left-turn-title = Linkskurve
lesson-barragoon-left-turn-rule = Dasselbe, nur andersherum. Links und rechts gelten aus Sicht des ziehenden Steins, folge also einfach dem Pfeil vom Ende zur Spitze.
lesson-barragoon-left-turn-ask-1 = Sieh dir den Pfeil genau an und zieh einen Stein nach d4.
lesson-barragoon-left-turn-miss-1 = Diesmal liegt das Pfeilende auf der Seite von c6. Dieser Stein kommt herab nach c4 und folgt dem Pfeil nach d4.
lesson-barragoon-left-turn-done = Ein Barragoon ist anders, und schon kommt der andere Stein durch.

lesson-barragoon-all-turns-title = Alle Kurven
lesson-barragoon-all-turns-rule = Von jeder Seite hinein, dann links oder rechts abbiegen. Nur geradeaus geht es nicht.
lesson-barragoon-all-turns-ask-1 = Überquere den Barragoon auf d4 und komm auf einer der beiden Seiten heraus.
lesson-barragoon-all-turns-miss-1 = Das hat den Barragoon nicht überquert. Zieh zwei Felder hinauf nach d4 und biege dort auf ein markiertes Feld ab.
lesson-barragoon-all-turns-done = Jetzt kennst du alle sechs Symbole.

lesson-barragoon-take-barragoon-title = Einen Barragoon schlagen
lesson-barragoon-take-barragoon-rule = Endet ein voller Zug auf einem Barragoon, schlägst du ihn, von jeder Seite und bei jedem Symbol. Es gibt eine Ausnahme: Ein 2er kann „Alle Kurven“ nicht schlagen.
lesson-barragoon-take-barragoon-ask-1 = Schlage den Barragoon auf d5.
lesson-barragoon-take-barragoon-miss-1 = Der Barragoon steht noch. Der 2er darf „Alle Kurven“ nicht schlagen, aber von d2 ist d5 ein voller Zug.
lesson-barragoon-take-barragoon-ask-2 = Setze ihn auf ein beliebiges freies Feld, mit beliebigem Symbol und in beliebiger Richtung.
lesson-barragoon-take-barragoon-done = So ändert sich das Labyrinth ständig. Öffne dir Wege und verschließe sie für Braun.

lesson-barragoon-take-tile-title = Einen Stein schlagen
lesson-barragoon-take-tile-rule = Ein voller Zug darf auch auf einem gegnerischen Stein enden, der dann aus dem Spiel geht. Ein verkürzter Zug schlägt nie, und niemand muss schlagen. Jeder geschlagene Stein bringt zwei neue Barragoons aus dem Vorrat.
lesson-barragoon-take-tile-ask-1 = Schlage den braunen Stein auf d5.
lesson-barragoon-take-tile-miss-1 = Nur ein voller Zug schlägt. Beide Steine sind drei Felder von d5 entfernt; welcher hat drei Punkte?
lesson-barragoon-take-tile-ask-2 = Wer den Stein verloren hat, setzt zuerst ein, und das hat Braun getan. Setze jetzt deinen ein.
lesson-barragoon-take-tile-done = Jetzt ist Braun am Zug. Mit jedem geschlagenen Stein wird das Brett voller.

lesson-barragoon-block-title = Das Beste aus einem Verlust machen
lesson-barragoon-block-rule = Verlierst du einen Stein, setzt du den ersten Barragoon ein. Dann setzt der Schlagende einen ein, und dann ziehst du. Schütze mit deinem die übrigen Steine.
lesson-barragoon-block-ask-1 = Braun hat einen Stein geschlagen, und der 4er auf f8 zielt auf f4. Versperre ihm den Weg.
lesson-barragoon-block-miss-1 = Der 4er könnte immer noch geradeaus herunterkommen. Setze ein Symbol, das ihn aufhält, auf ein markiertes Feld: Die Sperre tut es immer.
lesson-barragoon-block-done = Von dieser Seite ist dein Stein sicher.

lesson-barragoon-draw-title = Remis
lesson-barragoon-draw-rule = Eine Partie ist remis, wenn dieselbe Stellung zum dritten Mal steht, wenn nie mehr etwas geschlagen werden kann oder nach 100 Zügen in Folge ohne geschlagenen Stein.
lesson-barragoon-draw-ask-1 = Ihr seid beide schon einmal hin und zurück gezogen. Zieh wieder nach a2.
lesson-barragoon-draw-miss-1 = Nur genau dieselbe Stellung zählt für ein Remis, wiederhole also deinen Schritt von a1 nach a2.
lesson-barragoon-draw-ask-2 = Und zurück nach a1.
lesson-barragoon-draw-miss-2 = Das ergibt eine neue Stellung. Geh zurück nach a1, und die Antwort von Braun bringt die alte zum dritten Mal.
lesson-barragoon-draw-done = Das dritte Mal: remis. Mit einem Stein gegen drei ist das gut gerettet.

lesson-barragoon-win-title = Gewinnen
lesson-barragoon-win-rule = Du gewinnst, wenn Braun am Zug ist und kein brauner Stein ziehen kann. Schlage sie alle oder sperre sie ein.
lesson-barragoon-win-ask-1 = Der letzte Stein von Braun hat einen Ausweg. Schlage einen Barragoon, um ihn damit zu schließen.
lesson-barragoon-win-miss-1 = So hast du nichts zum Einsetzen. Ein voller Zug von d2 nach d5 schlägt den Barragoon dort.
lesson-barragoon-win-ask-2 = Mach jetzt die Tür zu.
lesson-barragoon-win-miss-2 = Braun käme noch hinaus. Versuche die Sperre, direkt neben dem Stein.
lesson-barragoon-win-done = Braun kann nicht ziehen, also gewinnst du! Eine echte Partie beginnt mit je sieben Steinen, und Weiß fängt an.

## kings-duel

lesson-kings-duel-move-title = Ritter und Könige
lesson-kings-duel-move-rule = Du führst die sieben roten Ritter. Dein Reiter bewacht unten dein Königsfeld: Verlierst du es, scheidest du aus. Besiege oben das von Weiß, und du gewinnst. Jeder Zug beginnt mit dem Ziehen einer Karte und endet damit, dass ein Ritter zieht.
lesson-kings-duel-move-ask-1 = Zieh einen Ritter ein Feld vor. Ritter ziehen nie diagonal.
lesson-kings-duel-move-miss-1 = Dieser Ritter ist geflogen, das kommt als Nächstes. Zieh erst einmal auf ein markiertes Feld.
lesson-kings-duel-move-done = Weiß hat gezogen, und du hast eine Karte für deinen nächsten Zug bekommen. Nur du siehst deine Hand.

lesson-kings-duel-greens-title = Auf Grün fliegen
lesson-kings-duel-greens-rule = Statt einen Schritt zu gehen, darf ein Ritter von überall auf ein freies grünes Feld fliegen. Das ganz in der Mitte ist besonders: Beginnst du dort deinen Zug, ziehst du eine Extrakarte.
lesson-kings-duel-greens-ask-1 = Flieg mit einem Ritter in die Mitte, nach f6.
lesson-kings-duel-greens-miss-1 = Nur die Mitte bringt eine Extrakarte. Wähle irgendeinen Ritter außer deinem Reiter, dann f6.
lesson-kings-duel-greens-done = Zwei Karten statt einer. Rechne damit, dass Weiß um dieses Feld kämpft.

lesson-kings-duel-duel-title = Ein Duell
lesson-kings-duel-duel-rule = Einmal pro Zug, vor dem Ziehen, darf ein Ritter einen Gegner neben sich zum Duell fordern. Du legst verdeckt eine Karte, der Verteidiger wählt auch eine, und die höhere gewinnt. Könige sind am höchsten, Asse am niedrigsten, Farben spielen keine Rolle.
lesson-kings-duel-duel-ask-1 = Greife den weißen Ritter auf f8 mit deiner höchsten Karte an.
lesson-kings-duel-duel-miss-1 = Wähle deinen Ritter auf f7, dann den Gegner auf f8, dann den König.
lesson-kings-duel-duel-ask-2 = Dein König hat eine 9 geschlagen! Beende jetzt deinen Zug, indem du irgendeinen Ritter ziehst.
lesson-kings-duel-duel-done = Der Ritter des Verlierers verlässt das Brett. Der Sieger bleibt stehen, zieht eine Karte und legt beide Duellkarten offen auf seinen Paarstapel.

lesson-kings-duel-defend-title = Verteidigen
lesson-kings-duel-defend-rule = Wirst du angegriffen, wählst du eine Karte, ohne die des Angreifers zu sehen. Ein Duell ist für beide ein Risiko: Verliert der Angreifer, verliert er den Ritter.
lesson-kings-duel-defend-ask-1 = Weiß greift deinen Ritter auf f7 an. Gib ihm die beste Chance.
lesson-kings-duel-defend-miss-1 = Fast jede Karte würde diese schlagen. Nimm deine höchste.
lesson-kings-duel-defend-done = Deine Dame hat eine 8 geschlagen, und der Angreifer ist gefallen. Aber eine gespielte hohe Karte ist aus der Hand, also geh sparsam mit ihnen um.

lesson-kings-duel-tie-title = Gleichstand
lesson-kings-duel-tie-rule = Gleiche Karten werden beide abgelegt, und niemand fällt. Der Angreifer darf es dann mit denselben zwei Rittern noch einmal versuchen oder es lassen.
lesson-kings-duel-tie-ask-1 = Greife f8 mit deiner 9 an.
lesson-kings-duel-tie-miss-1 = Für einen Gleichstand braucht es erst ein Duell: Wähle deinen Ritter auf f7, dann den Gegner auf f8, dann die 9.
lesson-kings-duel-tie-ask-2 = Weiß hatte auch eine 9. Greife noch einmal an, mit deinem Buben.
lesson-kings-duel-tie-miss-2 = Du darfst es dabei belassen, aber der Bube ist deine beste Karte. Wähle f7, dann f8, dann den Buben.
lesson-kings-duel-tie-done = Der Gleichstand hat Weiß die beste Karte gekostet, und dein zweiter Hieb hat gesessen.

lesson-kings-duel-blind-title = Blind verteidigen
lesson-kings-duel-blind-rule = Hast du keine Karte zum Verteidigen, deckst du die oberste Karte des Nachziehstapels auf und hoffst. Ist es ein Joker, behältst du ihn und deckst die nächste auf.
lesson-kings-duel-blind-ask-1 = Weiß greift an, und deine Hand ist leer. Verteidige blind.
lesson-kings-duel-blind-done = Ein Joker zum Behalten und dann eine 10 gegen die 6. Glück gehabt!

lesson-kings-duel-pairs-title = Paare werden zu Rittern
lesson-kings-duel-pairs-rule = Nach einem etwaigen Duell und vor dem Ziehen tauschst du beliebig viele Paare ein. Jedes bringt einen neuen Ritter auf einem freien Feld neben einem deiner Ritter. Die zwei Karten dürfen aus deiner Hand kommen, von deinem Paarstapel oder je eine von beiden.
lesson-kings-duel-pairs-ask-1 = Tausche die zwei Siebenen aus deiner Hand ein.
lesson-kings-duel-pairs-miss-1 = Beginne mit dem Paar, das ganz auf deiner Hand ist: Wähle eine 7 und dann ein freies Feld neben einem Ritter.
lesson-kings-duel-pairs-ask-2 = Jetzt die zwei Neunen auf deinem Paarstapel.
lesson-kings-duel-pairs-miss-2 = Die Neunen liegen auf deinem Paarstapel. Wähle ihre Schaltfläche unter dem Brett und dann ein Feld.
lesson-kings-duel-pairs-ask-3 = Und die 4 aus deiner Hand mit der 4 von deinem Stapel.
lesson-kings-duel-pairs-miss-3 = Ziehen beendet deinen Zug, und ein Paar ist noch übrig. Wähle die 4 auf deiner Hand und dann ein Feld.
lesson-kings-duel-pairs-done = Drei neue Ritter in einem Zug. Niedrige Karten verlieren Duelle, geben aber ebenso gute Paare.

lesson-kings-duel-numbers-title = Zahlenfelder
lesson-kings-duel-numbers-rule = Vor jedem Königsfeld ist der Boden mit 10, Bube (J) oder Dame (Q) markiert. Um einen Ritter dort anzugreifen, muss deine Karte mindestens so hoch sein. Der Verteidiger darf alles spielen.
lesson-kings-duel-numbers-ask-1 = Der weiße Ritter auf f9 steht auf einer 10. Greife ihn an.
lesson-kings-duel-numbers-miss-1 = Ein Duell muss vor dem Ziehen kommen. Wähle f8, dann f9, dann deine einzige Karte ab 10.
lesson-kings-duel-numbers-done = Eine Wache weniger. Je näher du dem Königsfeld kommst, desto höhere Karten brauchst du.

lesson-kings-duel-joker-title = Joker
lesson-kings-duel-joker-rule = Ein Joker taugt weder zum Duell noch zum Paar. Lege ihn ab, um einem anderen Spieler eine zufällige Handkarte zu stehlen. Das darfst du jederzeit, auch wenn du nicht dran bist.
lesson-kings-duel-joker-ask-1 = Deine Karten sind schwach. Spiele deinen Joker gegen Weiß.
lesson-kings-duel-joker-miss-1 = Eine 2 oder 3 gewinnt kaum ein Duell. Wähle erst den Joker auf deiner Hand und dann Weiß.
lesson-kings-duel-joker-ask-2 = Du hast einen König gestohlen! Greife damit f8 an.
lesson-kings-duel-joker-miss-2 = Keine Karte schlägt den gestohlenen König. Wähle f7, dann f8, dann diesen König.
lesson-kings-duel-joker-done = Mit dem eigenen König geschlagen. Nur Dieb und Opfer sehen, welche Karte gestohlen wurde.

lesson-kings-duel-home-title = Einer bleibt zu Hause
lesson-kings-duel-home-rule = Ein Ritter darf nie dein einziges Königsfeld verlassen. Du musst ziehen, wenn du kannst, und passt nur, wenn keiner deiner Ritter es kann.
lesson-kings-duel-home-ask-1 = Nur dein Reiter ist übrig, und er muss bleiben, wo er ist. Passe.
lesson-kings-duel-home-done = Noch ist nicht alles verloren: Du hast eine zweite 8 gezogen, und ein Paar ist ein neuer Ritter.

lesson-kings-duel-out-title = Einen Spieler hinauswerfen
lesson-kings-duel-out-rule = Bis zu vier können spielen. Wer sein letztes Königsfeld verliert, scheidet aus: Alle seine Ritter verlassen das Brett, und der Sieger des Duells bekommt seine Hand und seinen Paarstapel.
lesson-kings-duel-out-ask-1 = Greife den Reiter von Blau auf a6 an. Dafür braucht es eine Dame oder einen König.
lesson-kings-duel-out-miss-1 = So bleibt Blau im Spiel. Wähle deinen Ritter auf b6, dann den Reiter auf a6, dann den König.
lesson-kings-duel-out-done = Blau ist ausgeschieden, und die Karten gehören dir. Achte auf dein einziges Königsfeld: Greifst du von dort an und verlierst, scheidest du auch aus.

lesson-kings-duel-win-title = Gewinnen
lesson-kings-duel-win-rule = Wer übrig bleibt, gewinnt. Läuft die Partie nach 150 Runden noch, gewinnt, wer die meisten Königsfelder hält; bei Gleichstand ist es remis.
lesson-kings-duel-win-ask-1 = Der Weg ist frei. Rücke an den Reiter von Weiß heran.
lesson-kings-duel-win-miss-1 = Ein Ritter duelliert sich nur mit Nachbarn, und f10 ist das einzige Feld neben dem Reiter von Weiß. Zieh von f9 dorthin.
lesson-kings-duel-win-ask-2 = Greife jetzt das Königsfeld an.
lesson-kings-duel-win-miss-2 = Die Partie wird auf f11 gewonnen. Wähle deinen Ritter auf f10, dann den Reiter von Weiß, dann deinen König.
lesson-kings-duel-win-done = Das Königreich gehört dir! In einer echten Partie beginnst du mit fünf Karten. Zu zweit bekommt der Zweite sieben.
