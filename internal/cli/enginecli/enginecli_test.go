package enginecli_test

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/cli/enginecli"
)

const (
	start    = "T...T/...../...../...../T...T g 20 0"
	onlyMove = "GG.GG/G.TGT/G...G/G.TGG/GTGGG t 2 3"
	finished = "T...T/...../...../...../T...T g 15 5"
)

func run(input string, command func(enginecli.Streams) error) (out, complaints string, err error) {
	var stdout, stderr strings.Builder
	err = command(enginecli.Streams{In: strings.NewReader(input), Out: &stdout, Err: &stderr})
	return stdout.String(), stderr.String(), err
}

func perft(depth int) func(enginecli.Streams) error {
	return func(s enginecli.Streams) error { return s.Perft(depth) }
}

func best(limit time.Duration) func(enginecli.Streams) error {
	return func(s enginecli.Streams) error { return s.Best(limit) }
}

func replay(path string) func(enginecli.Streams) error {
	return func(s enginecli.Streams) error { return s.Replay(path) }
}

func TestAnswers(t *testing.T) {
	wide := "\xff\xfe" + strings.Join(strings.Split(start+"\r\n", ""), "\x00") + "\x00"
	for _, c := range []struct {
		command   func(enginecli.Streams) error
		input, to string
	}{
		{enginecli.Streams.Moves, onlyMove + "\n" + finished + "\n", "b1-b2 c2-b2 c2-c3 c4-b4 c4-c3 c4-c5\n\n"},
		{perft(3), start, "5052\n"},
		{perft(0), start, "1\n"},
		{perft(1), "\ufeff" + start + "\r\n\r\n \t" + strings.ToLower(start) + " \r" + strings.ToUpper(start), "21\n21\n21\n"},
		{perft(1), wide, "21\n"},
		{best(time.Nanosecond), "TG..T/...../...../...../T...T t 15 4\n" + finished, "a5xc5\n\n"},
		{best(time.Second), "GGGGG/GGGGG/GGGGG/TTTGG/.TGGG g 0 0", "pass\n"},
		{replay("-"), "1. G53 B5545", "T...T/...../...../....T/T.G.. g 19 0\nresult: unfinished\n"},
		{
			replay("-"), "[Reason \"resigned\\x1b\"]\n1. G53 B5545# 1-0",
			"T...T/...../...../....T/T.G.. g 19 0\nresult: unfinished\nthe file says: bakri wins (resigned )\n",
		},
		{
			replay("-"), "[Reason \"no_capture\"]\n1. G53 B5545# 1/2-1/2",
			"T...T/...../...../....T/T.G.. g 19 0\nresult: unfinished\nthe file says: draw (60 moves each without a capture)\n",
		},
		{replay("-"), "29/12/26, 8:15 pm - Meena: c3 a1-a2\nb1 e5-d5\n", "T..T./...../..G../T..../.G..T g 18 0\nresult: unfinished\n"},
		{
			replay("-"), "b1 a1xc1 b1 c1xa1 b1 a1xc1 b1 c1xa1 b1 a1xc1 0-1",
			"T...T/...../...../...../..T.T g 15 5\nresult: bagh wins (five goats captured)\n",
		},
	} {
		if out, complaints, err := run(c.input, c.command); out != c.to || complaints != "" || err != nil {
			t.Errorf("%q was answered %q, %q, %v; want %q", c.input, out, complaints, err, c.to)
		}
	}
}

func TestABadLineCostsNoOtherAnswer(t *testing.T) {
	out, complaints, err := run(start+"\r\n\r\nT...T g 20 0\r\n"+strings.Repeat(" x", 1<<17)+"\n"+start, perft(1))
	if out != "21\nerror\nerror\n21\n" || !strings.HasPrefix(complaints, "line 3: ") || err == nil {
		t.Errorf("got %q, %q, %v", out, complaints, err)
	}
}

func TestRefusals(t *testing.T) {
	illegal := filepath.Join(t.TempDir(), "game.txt")
	if err := os.WriteFile(illegal, []byte("1. c1 a1-b2\n2. b2"), 0o600); err != nil {
		t.Fatal(err)
	}
	for want, command := range map[string]func(enginecli.Streams) error{
		"the depth must be":                  perft(-1),
		"the time must be":                   best(0),
		"game.txt: line 2: move 2 for Bakri": replay(illegal),
		"missing.txt":                        replay("missing.txt"),
	} {
		if out, _, err := run(start, command); out != "" || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %q, %v; want %q", out, err, want)
		}
	}
}

func TestEachAnswerComesBeforeTheNextQuestion(t *testing.T) {
	questions, ask := io.Pipe()
	answers, answer := io.Pipe()
	done := make(chan error)
	go func() { done <- enginecli.Streams{In: questions, Out: answer, Err: io.Discard}.Perft(2) }()
	reader := bufio.NewReader(answers)
	for _, end := range []string{"\n", "\r", "\r\n"} {
		if _, err := fmt.Fprint(ask, start+end); err != nil {
			t.Fatal(err)
		}
		if line, err := reader.ReadString('\n'); line != "252\n" {
			t.Fatalf("got %q, %v", line, err)
		}
	}
	ask.Close()
	if err := <-done; err != nil {
		t.Error(err)
	}
}
