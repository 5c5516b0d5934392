package table

// Kind is who plays at a table, and where.
type Kind string

// The kinds.
const (
	// InGroup is a game in a group, which shows its table.
	InGroup Kind = ""
	// Solo is one person against a computer, in their private chat.
	Solo Kind = "solo"
	// ByLink is a game among friends who came by a link. It lives in their private chats.
	ByLink Kind = "link"
)

var kinds = []Kind{InGroup, Solo, ByLink}
