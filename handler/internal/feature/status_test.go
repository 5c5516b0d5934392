package feature_test

import (
	"fmt"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/health"
)

// owner gives the bot an owner, who plays in no game.
func (r *rig) owner() *botsim.User {
	owner := r.User("Хозяйка")
	r.env.Owner = owner.ID
	r.env.Health = func() health.Report { return health.Report{} }
	return owner
}

func TestStatusCountsOnlyTheDealsOfTheLastThirtyDays(t *testing.T) {
	r := newRig(t)
	owner := r.owner()
	r.game(2).win()
	r.pass(20 * day)
	r.solo()
	r.WantText(r.ask(owner, owner.Private, "/status"), "2 партии, 3 игрока")
	r.pass(10*day + time.Hour)
	r.WantText(r.ask(owner, owner.Private, "/status"), "1 партия, 1 игрок")
}

func TestAnyoneElseLearnsOnlyTheirOwnID(t *testing.T) {
	r := newRig(t)
	owner := r.owner()
	group := r.Group(botsim.Supergroup, "Клуб", owner)
	r.WantText(r.ask(owner, group, "/status@"+botsim.Username), "!Версия")

	r.allowOnly(-1) // a private bot's owner must learn their id too
	for _, ownerID := range []int64{owner.ID, 0} {
		r.env.Owner = ownerID
		stranger := r.Sim.NewUser("Гость")
		answer := r.ask(stranger, stranger.Private, "/status")
		r.WantText(answer, fmt.Sprint(stranger.ID), "FINALTOUCH_OWNER", "!"+fmt.Sprint(owner.ID), "!Версия")
	}
}
