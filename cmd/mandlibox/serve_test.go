package main

import (
	"context"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/view"
)

func TestPointsAndTheGameOutliveTheProgram(t *testing.T) {
	box := boxtest.Start(t, boxtest.Build(t))
	asha, bina := boxtest.Join(t, box.URL, "Asha"), boxtest.Join(t, box.URL, "Bina")
	moves := boxtest.GameEndingBy(engine.TigersStuck, 1)
	boxtest.StartGame(asha, bina)
	boxtest.Play(asha, bina, moves[:10])

	box.Restart()
	if game := asha.Connect().Game; game.Ply != 10 || game.Pause == nil || game.Pause.Reason != view.PauseRestart {
		t.Fatalf("after kill -9 the game is %+v", game)
	}
	bina.Connect()
	boxtest.Play(asha, bina, moves)

	if err := box.Stop(os.Interrupt); err != nil {
		t.Errorf("an interrupt with streams open: %v", err)
	}
	if output := box.Output(); !strings.Contains(output, box.URL) || !strings.Contains(output, "█") {
		t.Error("no address and QR code were printed")
	}
	box.Restart()
	if players := bina.Connect().Players; players[0].Points != 2 || players[1].Points != 20 {
		t.Errorf("after a restart the players are %+v", players)
	}
}

func TestABadStartSaysWhatToDo(t *testing.T) {
	program := boxtest.Build(t)
	running := boxtest.Start(t, program)
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}

	for _, c := range []struct{ setting, value, want string }{
		{"LISTEN", taken.Addr().String(), "already in use"},
		{"LISTEN", "127.0.0.1", "--listen"},
		{"DATA", running.Data, "another mandlibox"},
		{"DATA", filepath.Join(file, "data"), file},
		{"NAME", "my box", "--name: "},
		{"PUBLIC_URL", "games.example", "--public-url takes"},
		{"PUBLIC_URL", "https://games.example/box", "--public-url takes"},
	} {
		ctx, cancel := context.WithTimeout(t.Context(), boxtest.Patience)
		start := exec.CommandContext(ctx, program, "--tls-listen=off", "--voice-port=0", "--screen=off")
		start.Env = []string{"MANDLIBOX_LISTEN=127.0.0.1:0", "MANDLIBOX_DATA=" + t.TempDir(), "MANDLIBOX_" + c.setting + "=" + c.value}
		output, _ := start.CombinedOutput()
		cancel()
		if start.ProcessState.ExitCode() < 1 || !strings.Contains(string(output), c.want) {
			t.Errorf("with %s=%s it ended with %v and said %q, want a word of %q", c.setting, c.value, start.ProcessState, output, c.want)
		}
	}
	boxtest.Join(t, running.URL, "Asha")
}
