hint:
  improve: "💡 <b>Положите {{.Cards}}.</b> {{.Why}}"
  smear: "💡 <b>Поставьте кляксу {{.Cards}}.</b> {{.Why}}"
  ruin: "💡 <b>Испортите шедевр кляксой\_{{.Cards}}</b>: отдадите\_${{.Ruined}}. {{.Why}}"

# A move, as a part of a sentence: «можно и …», «если …».
choice:
  improve: "положить\_{{.Cards}}"
  smear: "поставить кляксу\_{{.Cards}}"
  ruin: "испортить шедевр кляксой\_{{.Cards}}"

# Why a move is good: as advice under «why», for a hint, and as a comment under «merit», for a review.
# Keep each to about 90 letters, or the hint will not fit the screen.
#   Other            the worse move, worded as under «choice»
#   Left, OtherLeft  what the painting lacks after the good move, and after the worse
#   Fewer            whether the worse move leaves fewer strokes to lay
#   Part             whether the worse move lays all that the good one does, and more
#   OtherSmears      whether the worse move is a smear, and the good one is not
#   Held, HoldsAll   which of Left the player holds, and whether that is all of it
#   Cards            the cards that the reason is about, if any (see coach.Reason)
#   Likely           whether the danger of the worse move comes true more often than not
#   Decisive         whether selling this painting would win the next player the game
why:
  forced: Другого хода нет.
  lost: "Партию уже не спасти: нужных цветов нет, и любой ход проигрывает."
  equal: "От этого выбора мало что зависит: можно и {{.Other}}."
  wins: Это последний штрих — и победа в партии.
  sells: "Это последний штрих: шедевр продан, и ${{.Price}} ваши."
  other_loses: "Кляксу ставить нельзя: она третья, и соперник выиграет партию."
  other_ruins: "Клякса была бы третьей и подарила бы сопернику ${{.Ruined}}, а сдавать шедевр рано."
  must_ruin: >-
    Нужных цветов у вас нет{{if .Cards}}, а {{.Cards}} пригодится на следующей картине{{else}}, так что деваться некуда{{end}}.
  denies: >-
    А если {{.Other}}, останется {{.OtherLeft}}, и соперник{{if .Likely}}, скорее всего, возьмёт{{else}} может взять{{end}}
    ${{.Price}}{{if .Decisive}} и победу{{end}}.
  ruins_anyway: >-
    А если {{.Other}}, портить, похоже, всё равно вам,
    {{if .Cards}}а {{.Cards}} пригодится на следующей картине{{else}}а сопернику станет легче закончить{{end}}.
  safe: >-
    А если {{.Other}}, останется {{.OtherLeft}},
    {{if .Fewer}}и соперник{{if .Likely}}, скорее всего, закончит{{else}} может закончить{{end}}{{else}}а это сопернику собрать легче, чем {{.Left}}{{end}}.
  guards: А если {{.Other}}, сопернику будет ближе до последнего штриха.
  blocks: "У соперника, похоже, нет {{.Cards}}. Не кладите этот цвет: без него шедевр не закончить."
  prepares: >-
    Останется {{.Left}}{{if .HoldsAll}}, и всё это у вас в руке: следующим ходом можно продать шедевр{{else}}{{if .Held}},
    а {{.Held}} у вас уже есть{{end}}: последний штрих может стать вашим{{end}}.
  uses_up: Тогда {{.Cards}} больше не понадобится, и сопернику будет труднее уйти от третьей кляксы.
  second_smear: "Это уже вторая: сопернику придётся тратить нужные карты или портить шедевр."
  corners: Так у соперника раньше кончатся нужные карты, и третья клякса может достаться ему.
  keeps_out: "{{if .Part}}Остальное приберегите{{else}}Приберегите {{.Cards}}{{end}}: будет чем ходить вместо третьей кляксы."
  lays_scarce: Этого цвета нужно мало, и соперник может вас опередить. А {{.Cards}} останется про запас.
  smears_later: "С кляксой не спешите: она приблизит третью, а та может достаться вам."
  saves: >-
    {{if .OtherSmears}}На кляксу ушло бы {{.Cards}}, а этот цвет{{else if .Part}}Остальное приберегите:
    {{.Cards}}{{else}}Приберегите {{.Cards}}:{{end}} пригодится на следующей картине.
  spares: "Такая карта у вас не одна, её не жалко: в руке останется больше разных цветов."
  clears: "На следующей картине {{.Cards}} не понадобится: сбросьте сейчас и возьмите что-нибудь получше."
  better: Простой причины нет, но по моему расчёту это лучше, чем {{.Other}}.

merit:
  wins: Это последний штрих — и победа в партии.
  sells: Это последний штрих, он приносит ${{.Price}}.
  other_loses: Третья клякса сразу отдаёт сопернику партию.
  other_ruins: Третья клякса дарит сопернику ${{.Ruined}}, а сдавать шедевр было рано.
  must_ruin: >-
    Портить пришлось бы всё равно{{if .Cards}}, но так {{.Cards}} остаётся для следующей картины{{end}}.
  denies: >-
    Третья клякса стоит ${{.Ruined}}, а если {{.Other}}, соперник{{if .Likely}}, скорее всего, берёт{{else}} может взять{{end}}
    все ${{.Price}}.
  ruins_anyway: >-
    Если {{.Other}}, портить, похоже, всё равно вам,
    {{if .Cards}}а {{.Cards}} нужнее на следующей картине{{else}}а сопернику легче закончить{{end}}.
  safe: >-
    Если {{.Other}}, остаётся {{if .Fewer}}только {{.OtherLeft}}, и
    соперник{{if .Likely}}, скорее всего, заканчивает{{else}} может закончить{{end}} шедевр{{else}}{{.OtherLeft}},
    а это сопернику собрать легче, чем {{.Left}}{{end}}.
  guards: Если {{.Other}}, сопернику ближе до последнего штриха.
  blocks: У соперника, судя по его ходам, не было {{.Cards}}, и этот цвет выгодно оставить ему.
  prepares: >-
    Тогда остаётся {{.Left}}{{if .HoldsAll}}, и всё это у вас в руке{{else}}{{if .Held}},
    а {{.Held}} у вас уже есть{{end}}: последний штрих может стать вашим{{end}}.
  uses_up: Тогда {{.Cards}} больше не нужно, и сопернику труднее уйти от третьей кляксы.
  second_smear: После второй кляксы сопернику приходится тратить нужные карты или портить шедевр.
  corners: Так у соперника раньше кончаются нужные карты, и третья клякса может достаться ему.
  keeps_out: "Тогда {{.Cards}} остаётся в запасе: есть чем ходить вместо третьей кляксы."
  lays_scarce: Этого цвета нужно мало, и соперник может опередить. А {{.Cards}} остаётся про запас.
  smears_later: Клякса приближает третью, а та может достаться вам.
  saves: Тогда {{.Cards}} остаётся для следующей картины.
  spares: Тогда в руке остаётся больше разных цветов.
  clears: Следующей картине {{.Cards}} ни к чему, а так рука обновляется.
  better: Простой причины нет, так говорит расчёт.

review:
  button: Разбор
  # These two are pop-ups, so plain text.
  begun: Разбираю партию…
  no_record: "Эту партию не разобрать: её ходы записаны не с начала. Со следующей получится."
  heading: 🔎 <b>Разбор</b>
  no_choices: "Разбирать нечего: выбирать ход самостоятельно вам не пришлось."
  accuracy: "<b>Точность {{.Accuracy}}%.</b> Верных решений: {{.Sound}} из {{.Choices}}."
  method: <i>Сужу только по тому, что было видно вам.</i>
  hinted: Ходы по подсказке не в счёт.
  flawless: Дорогих ошибок нет.
  slips: Были только мелкие неточности, на исход они почти не влияли.
  costliest: "Дороже всего обошёлся ваш {{.Move}}-й ход: {{.Title}}."
  best: 👏 <b>Ваш лучший ход</b>
  mistake: ✏️ <b>Ошибка {{.Number}} из {{.Of}}</b>
  turn: "{{.Title}}, ваш {{.Move}}-й ход."
  hand: "В руке {{.Cards}}"
  made:
    improve: Вы положили {{.Cards}}.
    smear: "Вы поставили кляксу\_{{.Cards}}."
    ruin: "Вы испортили шедевр кляксой\_{{.Cards}}."
  instead: <b>Лучше было {{.Better}}.</b>
  gained: Шансы выросли на {{.Points}}%.
  lost: Шансы упали на {{.Points}}%.
  back: ‹ Назад
  to_mistakes: Ошибки ›
  to_next_mistake: Дальше ›
  to_best: Лучший ход ›

# What the result of a game reveals. Name made the move, and Rival moved after them.
secret:
  missed_sale: >-
    🔍 <b>Вскрытие.</b> {{.Title}}: {{.Name}} держит в руке {{.Cards}} — всё, что нужно, — и проходит мимо ${{.Price}}!
  needless_ruin: >-
    🔍 <b>Вскрытие.</b> {{.Title}}: {{.Name}} ставит третью кляксу, хотя есть чем ходить.
    Зря: {{.Rival}} сидит без {{.Cards}}, и закончить нечем!
  bluff: >-
    🔍 <b>Вскрытие.</b> {{.Title}}: {{.Name}} оставляет один штрих, {{.Cards}}, а закончить-то нечем.
    Блеф удался: картину губит {{.Rival}}!
