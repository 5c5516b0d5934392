package host

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"finaltouch/handler"
	"finaltouch/handler/internal/botsim"
)

// serveOwned runs the real handler until the test ends, for an owner who has asked for the status.
func serveOwned(t *testing.T, sim *botsim.Sim, config handler.Config, backups string) (owner *botsim.User) {
	owner = sim.NewUser("Хозяйка")
	owner.Say(owner.Private, "/start") // or a fault in the first second could not be told
	config.Store, config.Owner = newDisk(t), owner.ID
	ctx, stop := context.WithCancel(context.WithoutCancel(t.Context()))
	exit := make(chan error)
	go func() { exit <- Serve(ctx, config, ServeOptions{Backups: backups}) }()
	t.Cleanup(func() {
		stop()
		check(t, <-exit)
	})
	synctest.Wait()
	sim.Queue(owner.Say(owner.Private, "/status"))
	synctest.Wait()
	return owner
}

func wantMessages(t *testing.T, owner *botsim.User, texts ...string) {
	t.Helper()
	synctest.Wait()
	got := owner.Private.BotMessages()
	if len(got) != len(texts) {
		t.Fatalf("the owner has %v, want %q", got, texts)
	}
	for n, text := range texts {
		wantText(t, got[n].Text, text)
	}
}

func TestOwnerHearsOfALongBreakInPollingOnly(t *testing.T) {
	inBubble(t, func(t *testing.T, sim *botsim.Sim, config handler.Config) {
		owner := serveOwned(t, sim, config, t.TempDir())
		for _, outage := range []time.Duration{5 * time.Minute, 12 * time.Minute} {
			wantMessages(t, owner, "Последняя резервная копия: 01.01.2000")
			spoil(sim, "", badGateway)
			time.Sleep(outage)
			sim.SetHook(nil)
			time.Sleep(2 * time.Minute)
		}
		wantMessages(t, owner, "Версия", "снова открыта")
	})
}

func TestOwnerHearsOnceOfBackupsThatFail(t *testing.T) {
	inBubble(t, func(t *testing.T, sim *botsim.Sim, config handler.Config) {
		folder := filepath.Join(t.TempDir(), "backups")
		check(t, os.WriteFile(folder, nil, 0o600)) // in the folder's way
		owner := serveOwned(t, sim, config, folder)
		time.Sleep(time.Hour)
		if len(owner.Private.BotMessages()) != 2 {
			t.Errorf("the owner has %v", owner.Private.BotMessages())
		}
		sim.Queue(owner.Say(owner.Private, "/status"))
		synctest.Wait()
		wantText(t, owner.Private.Last().Text, "Резервных копий пока нет.\n\n⚠️ Резервная копия не получается")

		check(t, os.Remove(folder))
		time.Sleep(backupRetry + time.Minute)
		sim.Queue(owner.Say(owner.Private, "/status"))
		wantMessages(t, owner, "", "", "Версия", "Неполадок не видно")
	})
}
