package screen

import (
	"fmt"
	"time"

	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

// groupChat chooses the messages that a table has in its group.
type groupChat struct{ *voice }

func (v groupChat) tableSlot(now time.Time, pictures *pictureCache) deliver.Slot {
	slot := deliver.Slot{Name: tableSlot, Generation: v.table.Posts, Rank: v.rank()}
	switch {
	case v.table.InLobby():
		slot.Content = lobbyView(v).content()
	case v.table.Playing():
		slot.Content = boardView(v).content()
	default:
		slot.Content = resultView(v).content()
	}
	if !v.table.Place.TextOnly {
		slot.Picture = pictures.position(v.voice)
	}
	// The bot is a quiet guest: only a lobby's opening, its one warning, and a winner ring.
	lobbyNews := v.table.InLobby() && (v.table.Posts == 0 || v.table.Posts == v.table.Lobby.WarnedIn)
	news := lobbyNews || v.table.Board.Over()
	slot.To = v.address(!news || v.table.Settings.Night(now, table.Preferences{}))
	return slot
}

// storySlot is the story that the group is owed. It stays there once it has been told.
func (v groupChat) storySlot() deliver.Slot {
	n := storyView(v).roundIndex(v.table.Stories.Latest)
	slot := deliver.Slot{
		Name:      fmt.Sprint(storyPrefix, v.table.Stories.Latest),
		To:        v.address(true),
		Content:   storyView(v).content(n),
		Rank:      v.rank(),
		Permanent: true,
	}
	if !v.table.Place.TextOnly {
		slot.Picture = storyPicture(v.language, v.table.Rounds[n].Event)
	}
	return slot
}

func (v groupChat) address(silent bool) telegram.Address {
	place := v.table.Place
	return telegram.Address{Chat: place.Chat, Topic: place.Topic, Thread: place.Thread, Silent: silent}
}

// rank says how often the table, and a story with it, may be written to the group.
func (v groupChat) rank() deliver.Rank {
	switch {
	case v.table.InLobby():
		return deliver.Lobby
	case v.table.Playing() && v.table.Board.Turn > 0:
		return deliver.Live
	default:
		return deliver.Urgent // the deal, or the result
	}
}
