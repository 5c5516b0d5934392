// Everything that the page itself says. What the bot says is in its catalogues.

export const locale = "ru";

export const labels = {
  title: "Последний штрих",
  subtitle: "песочница: вы играете за всех восьмерых",
  offline: "Нет связи с песочницей. Запущена ли команда demo?",
  failed: "Не получилось. Подробности — в терминале.",
  unanswered: "Бот не ответил на нажатие.",

  chats: "Чаты",
  rang: "уведомление",
  /** @param {number} count */
  unread: (count) => `новых сообщений: ${count}`,
  /** @param {string} names */
  members: (names) => `${names} и бот`,
  privateChat: "личный чат с ботом",
  actAs: "Вы:",
  actAsHint: "От чьего имени писать и нажимать кнопки в группе",

  clock: "Перевести часы вперёд",
  /** @type {(time: string, night: boolean) => string} */
  time: (time, night) => `${night ? "🌙" : "☀️"} ${time} МСК`,
  day: "В песочнице московское время",
  night: "В песочнице ночь: бот пишет без звука",
  waits: [
    { minutes: 2, text: "+2 мин" },
    { minutes: 60, text: "+1 ч" },
    { minutes: 24 * 60, text: "+сутки" },
  ],

  message: "Сообщение",
  send: "Отправить",
  menu: "Меню команд",
  about: "Что умеет этот бот?",
  start: "Запустить",

  photo: "Картинка от бота",
  edited: "изм.",
  silent: "без звука",

  ok: "ОК",
  cancel: "Отмена",
  add: "Добавить",
  /** @param {string} group */
  addToGroup: (group) => `Добавить бота в группу «${group}»?`,
  share: "Кому отправить?",
  /** @param {string} sender */
  sharedBy: (sender) => `${sender} пишет вам`,
  close: "Закрыть",
  /** @param {string} link */
  outsideLink: (link) => `В Telegram здесь откроется ссылка:\n${link}`,
};
