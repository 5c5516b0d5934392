hint:
  improve: "💡 <b>Положите {{.Cards}}.</b> {{.Why}}"
  smear: "💡 <b>Замажьте {{.Cards}}.</b> {{.Why}}"

# A move, as a part of a sentence.
choice:
  improve: "положить\_{{.Cards}}"
  smear: "замазать\_{{.Cards}}"

# One sentence that follows a good move, in a hint or a review, and sets it against the Other.
# So is a percentage after the good move, and Else the same after the other.
why:
  forced: Другого хода нет.
  equal: "Можно и {{.Other}}: эти ходы примерно равны."
  wins: Это последний штрих — и победа в партии.
  sells: "Это последний штрих: шедевр продан, и ${{.Price}} ваши."
  other_loses: Если {{.Other}}, выйдет третья клякса, и партия проиграна.
  other_ruins: Если {{.Other}}, третья клякса подарит сопернику ${{.Ruined}}, а за шедевр ещё стоит побороться.
  denies: Третья клякса даст сопернику только ${{.Ruined}}, а если {{.Other}}, он может закончить шедевр и взять ${{.Price}} (риск {{.Else}}%).
  safe: "Так сопернику труднее закончить шедевр сразу: нужные карты у него найдутся в {{.So}}% случаев, а если {{.Other}} — в {{.Else}}%."
  guards: "Так последний штрих реже достаётся сопернику: в {{.So}}% случаев, а если {{.Other}} — в {{.Else}}%."
  prepares: "Так последний штрих чаще достаётся вам: в {{.So}}% случаев, а если {{.Other}} — в {{.Else}}%."
  uses_up: "Так {{.Cards}} больше не понадобится, и сопернику чаще придётся ставить третью кляксу: в {{.So}}% случаев, а если {{.Other}} — в {{.Else}}%."
  corners: "Так третью кляксу чаще ставит соперник, а полцены берёте вы: в {{.So}}% случаев, а если {{.Other}} — в {{.Else}}%."
  keeps_out: "Так вы придержите {{.Cards}}, чтобы потом не ставить третью кляксу: риск {{.So}}%, а если {{.Other}} — {{.Else}}%."
  saves: Это лучше, чем {{.Other}}, ведь следующему шедевру не хватает {{.Cards}}.
  better: "Так шансы на победу выше: {{.So}}%, а если {{.Other}} — {{.Else}}%."

review:
  button: Разбор
  # These two are pop-ups, so plain text.
  begun: Разбираю партию…
  no_record: "Эту партию не разобрать: её ходы записаны не с начала. Со следующей получится."
  heading: 🔎 <b>Разбор</b>
  no_choices: "Разбирать нечего: выбирать ход вам не пришлось."
  accuracy: "<b>Точность {{.Accuracy}}%.</b> Верных решений: {{.Sound}} из {{.Choices}}."
  method: <i>Сужу только по тому, что было видно вам.</i>
  flawless: Дорогих ошибок нет.
  best: 👏 <b>Ваш лучший ход</b>
  mistake: ✏️ <b>Ошибка {{.Number}} из {{.Of}}</b>
  turn: "ход\_{{.Turn}}, {{.Title}}"
  hand: "У вас были: {{.Cards}}"
  instead: "{{.Made}}, а лучше было {{.Better}}."
  gained: "Шансы на победу: {{.So}}%, а не {{.Else}}%."
  lost: "Шансы на победу: {{.So}}% → {{.Else}}%."
