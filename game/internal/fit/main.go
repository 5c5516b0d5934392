// Command fit learns the chance to win by self-play, and writes the nets to standard
// output. The same flags give the same bytes. Run it through bench/fit.
package main

import (
	"flag"
	"log"
	"os"

	"finaltouch/game"
)

func main() {
	games := flag.Int("games", 600_000, "games for each number of players")
	seed := flag.Uint64("seed", 1, "which games")
	flag.Parse()
	if *games < 1 {
		log.Fatal("-games: want 1 or more")
	}
	var weights []byte
	for players := game.MinPlayers; players <= game.MaxPlayers; players++ {
		net, err := fit(players, *games, *seed)
		if err != nil {
			log.Fatal(err)
		}
		weights = net.Append(weights)
	}
	if _, err := os.Stdout.Write(weights); err != nil {
		log.Fatal(err)
	}
}
