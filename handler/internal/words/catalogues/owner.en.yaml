# What the bot's owner reads. Messages are HTML.
owner:
  your_id: |-
    Your Telegram id: <code>{{.ID}}</code>
    If you are the one who runs this bot, put it in the setting <code>FINALTOUCH_OWNER</code> (on AWS, the <code>Owner</code> parameter). /status will then show how the workshop is doing.
  title: "🛠 <b>How the workshop is doing</b>\nVersion: <code>{{.Version}}</code>"
  open: "Open games: {{.Number}}"
  month: "Last 30 days: {{.Games}}, {{.People}}"
  games:
    one: "{{.Count}} game"
    other: "{{.Count}} games"
  people:
    one: "{{.Count}} player"
    other: "{{.Count}} players"
  no_figures: "The games could not be counted: the database does not answer."
  backup: "Last backup: {{.Time}}"
  no_backup: There is no backup yet.
  backup_by_store: "The bot writes no backups here: on AWS, DynamoDB keeps them continuously."
  no_faults: ✅ No fault in sight.
  aside: "⚠️ Games set aside as unreadable: {{.Number}}."
  stopped: |-
    ⚠️ <b>The bot has stopped</b>, and cannot go on without you. The reason:
    <code>{{.Reason}}</code>
  trouble:
    disk_full: "⚠️ <b>The disk is full</b> ({{.Since}}), so moves cannot be saved. Free some space; the bot needs no restart."
    writing: "⚠️ <b>The database has refused writes</b> since {{.Since}}, so moves cannot be saved. The bot's log has the reason."
    reading: "⚠️ <b>The database has been unreadable</b> since {{.Since}}, so the games stand still. The bot's log has the reason."
    backup: "⚠️ <b>Backups have been failing</b> since {{.Since}}. The older ones are intact. Check the free space, and read the bot's log."
    unreadable: "⚠️ <b>A record cannot be read</b> ({{.Until}}): it is damaged, or a newer release wrote it. The bot leaves it untouched, and other games go on. Upgrade the bot, or restore a backup."
    bug: "⚠️ <b>The program met a bug</b> ({{.Until}}). The bot goes on, and has put the details in its log."
    outage: "✅ <b>The workshop is open again.</b> The break lasted at least from {{.Since}} to {{.Until}}. Players have had their time back, and there is nothing to do."
