# Plain text: the paintings' titles, and the words drawn in pictures.
title:
  black-square: «Чёрный квадрат»
  pearl-earring: «Девушка с жемчужной серёжкой»
  ermine: «Дама с горностаем»
  unknown-woman: «Неизвестная»
  pushkin: «Портрет Пушкина»
  great-wave: «Большая волна»
  scream: «Крик»
  rooks: «Грачи прилетели»
  knight: «Витязь на распутье»
  adam: «Сотворение Адама»
  red-horse: «Купание красного коня»
  peaches: «Девочка с персиками»
  alyonushka: «Алёнушка»
  gothic: «Американская готика»
  ninth-wave: «Девятый вал»
  sunflowers: «Подсолнухи»
  napoleon: «Наполеон в Альпах»
  mona: «Мона Лиза»
  starry-night: «Звёздная ночь»
  vertumnus: «Вертумн»
  pine-forest: «Утро в сосновом лесу»
  venus: «Рождение Венеры»
  barge-haulers: «Бурлаки на Волге»
  bogatyrs: «Богатыри»
  merchants-wife: «Купчиха за чаем»
picture:
  needs: Нужны штрихи
  ruined-price: полцены {{.Price}}
  smeared-count: Клякс {{.Smears}} из {{.Limit}}
  next: Следующий
  goal: цель
  player: Игрок {{.Number}}
  sold: Продано!
  ruined: Испорчен!
  and: и
  no-paintings: Ни одного шедевра — и никаких улик!
  champion: Чемпион вечера
  champions: Чемпионы вечера
  final: Финал
  group: «{{.Title}}»
  date-layout: "02.01.2006" # as Go writes layouts
  game-title: Последний штрих
  gallery: Моя галерея
  gallery-count: "{{.Finished}} из {{.Total}}"
  you: Вы
  rival: Соперник
  rule-improve: Улучшайте шедевр нужными штрихами, хоть всеми сразу.
  rule-finish: Кто положит последний штрих, заберёт всю цену.
  rule-smear: "Или замазывайте: ненужный штрих станет кляксой."
  rule-ruin: "Третья клякса губит картину: полцены уйдёт соперникам."
  rule-moves: Рядом с именем — ходы игрока на этой картине.
  rule-goal: Побеждает тот, кто первым дойдёт до цели.
