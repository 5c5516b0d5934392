package screen

import (
	"finaltouch/handler/internal/health"
	"finaltouch/handler/internal/words"
)

// Census is the owner's figures. Games and People are those of the last 30 days.
type Census struct{ Open, Aside, Games, People int }

// NotOwner tells a person their id, and nothing of the bot: not even whether it has an owner.
func NotOwner(r Reader) Reply { return message(r.Language.Say("owner.your_id", "ID", r.ID)) }

// Status is the owner's answer. The census is nil if it could not be read.
func Status(l words.Language, report health.Report, census *Census) Reply {
	figures := l.Say("owner.no_figures")
	var faults []string
	if census != nil {
		games := l.Say("owner.games", "Count", census.Games)
		people := l.Say("owner.people", "Count", census.People)
		figures = lines(
			l.Say("owner.open", "Number", census.Open),
			l.Say("owner.month", "Games", games, "People", people),
		)
		if census.Aside > 0 {
			faults = append(faults, l.Say("owner.aside", "Number", census.Aside))
		}
	}
	for _, fault := range report.Faults {
		faults = append(faults, Trouble(l, fault))
	}
	if len(faults) == 0 && census != nil {
		faults = append(faults, l.Say("owner.no_faults"))
	}
	title := l.Say("owner.title", "Version", escape(report.Version))
	return message(paragraphs(title, lines(figures, lastBackup(l, report)), paragraphs(faults...)))
}

func lastBackup(l words.Language, report health.Report) string {
	switch {
	case !report.KeepsBackups:
		return l.Say("owner.backup_by_store")
	case report.Backup.IsZero():
		return l.Say("owner.no_backup")
	default:
		return l.Say("owner.backup", "Time", moment(report.Backup))
	}
}

// Trouble says what is wrong, and what the owner can do.
func Trouble(l words.Language, t health.Trouble) string {
	return l.Say("owner.trouble."+string(t.Kind), "Since", moment(t.Since), "Until", moment(t.Until))
}

// Stopped says that the bot's program has ended, for a reason that is given in its own words.
func Stopped(l words.Language, reason string) string {
	return l.Say("owner.stopped", "Reason", escape(reason))
}
