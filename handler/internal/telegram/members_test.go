package telegram

import (
	"testing"

	"finaltouch/handler/internal/botsim"
)

func TestWhoIsAnAdminAndWhoIsGone(t *testing.T) {
	sim, client := simulated()
	owner, admin, member, left, banned := sim.NewUser("Саша"), sim.NewUser("Женя"), sim.NewUser("Валя"), sim.NewUser("Оля"), sim.NewUser("Петя")
	group := sim.NewChat(botsim.Supergroup, "Настолки", owner, admin, member, left, banned)
	owner.AddBot(group)
	group.Promote(admin)
	left.Leave(group)
	owner.Ban(group, banned)

	// "Cannot tell" is never taken for "no admin" or for "gone".
	for _, hidden := range []bool{false, true} {
		group.HideMembers(hidden)
		for _, user := range []*botsim.User{owner, admin, member, left, banned} {
			isAdmin, err := client.IsAdmin(t.Context(), group.ID, user.ID)
			isGone := client.IsGone(t.Context(), group.ID, user.ID)
			if err != nil || isAdmin != (user == owner || user == admin) || isGone != (!hidden && (user == left || user == banned)) {
				t.Errorf("%s, hidden %v: admin %v, gone %v, %v", user.Profile().FirstName, hidden, isAdmin, isGone, err)
			}
		}
	}
	refuseAll(sim, botsim.BadGateway())
	if isAdmin, err := client.IsAdmin(t.Context(), group.ID, owner.ID); isAdmin || err == nil || client.IsGone(t.Context(), group.ID, banned.ID) {
		t.Errorf("in an outage: admin %v, %v", isAdmin, err)
	}
}

func TestCommenterIsGoneOnlyWhenBanned(t *testing.T) {
	sim, client := simulated()
	owner := sim.NewUser("Саша")
	reader := sim.NewUser("Женя")
	discussion := sim.NewChat(botsim.Supergroup, "Обсуждение", owner)
	owner.AddBot(discussion)
	sim.NewChat(botsim.Channel, "Канал", owner).PostWithComments(discussion, "Играем?")
	if client.IsGone(t.Context(), discussion.ID, reader.ID) {
		t.Error("someone who only comments is gone")
	}
	owner.Ban(discussion, reader)
	if !client.IsGone(t.Context(), discussion.ID, reader.ID) {
		t.Error("someone who is banned is not gone")
	}
}
