level:
  apprentice: Подмастерье
  copyist: Копиист
  decorator: Оформитель
  restorer: Реставратор
  painter: Художник
  expert: Знаток
  master: Мастер

# Each must be true of its level (see package game/ai). These also go into pop-ups, so they are plain text.
character:
  apprentice: Кладёт всё, что подходит, и о вас не думает.
  copyist: Примерно каждый третий ход списывает у Художника. В остальные кладёт всё подряд.
  decorator: Чаще осторожничает, но в двух ходах из пяти выкладывает всё, что есть.
  restorer: Бережёт краски, как Художник, но примерно раз в шесть ходов срывается.
  painter: Сначала ставит кляксы, потом кладёт по одному штриху. Продажи не упустит.
  expert: Прикидывает шансы после каждого хода, но к вашим ходам не присматривается.
  master: Угадывает ваши карты по вашим ходам и считает на две картины вперёд.

opponent:
  choose: 🎨 <b>С кем сразимся?</b> Соперники идут от слабого к сильному.
  portrait: "🤖 <b>{{.Level}}.</b> {{.Character}}"
  record: "Ваших побед: {{.Wins}}, поражений: {{.Losses}}."
  start: "Начать: {{.Level}}, до ${{.Goal}}"
  stronger: "Дальше: {{.Level}}, до ${{.Goal}}"
  weaker: "Полегче: {{.Level}}, до ${{.Goal}}"
  rematch: Реванш до ${{.Goal}}
