//go:build bench && linux

// Package voice_test measures the relay beside a baseline that forwards every talker to everyone.
package voice_test

import (
	"flag"
	"fmt"
	"net/rpc"
	"os"
	"slices"
	"strconv"
	"sync"
	"syscall"
	"testing"
	"text/tabwriter"
	"time"

	"github.com/mandlibox/mandlibox/internal/voice/voicetest"
)

var runs = flag.Int("voice.runs", 5, "how many runs the medians are taken over")

const (
	warmUp   = time.Second
	measured = 4 * time.Second
)

// figures are the results of one run.
type figures struct {
	cpuPercent, megabytesEach float64
	// p50 and p99 run from the talker to the listener's socket, and p99Read until the listener has decrypted.
	p50, p99, p99Read float64
	// delivered is the packets that arrived, as a percentage of what every stream full to the brim would carry.
	delivered float64
	// dropped counts the gaps in the streams' numbering: packets lost on the way in or on the way out.
	dropped float64
}

type setup struct {
	kind   string
	people int
}

func BenchmarkVoice(b *testing.B) {
	setups := []setup{{"relay", 8}, {"baseline", 8}, {"relay", 16}, {"baseline", 16}, {"baseline", 32}, {"relay", 32}}
	core := spareCore(b)
	results := map[setup][]figures{}
	for range *runs {
		for _, s := range setups {
			results[s] = append(results[s], measure(b, core, s))
		}
	}

	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "\n\tpeople\t% of a core\tMB each\tp50 ms\tp99 ms\tp99 read\t% delivered\tdropped\t")
	medians := map[setup]figures{}
	for _, s := range setups {
		m := median(results[s])
		medians[s] = m
		fmt.Fprintf(table, "%s\t%d\t%.1f\t%.2f\t%.2f\t%.2f\t%.2f\t%.1f\t%.0f\t\n",
			s.kind, s.people, m.cpuPercent, m.megabytesEach, m.p50, m.p99, m.p99Read, m.delivered, m.dropped)
	}
	table.Flush()

	relay := medians[setup{"relay", 32}]
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(relay.cpuPercent/medians[setup{"baseline", 32}].cpuPercent, "cpu/baseline")
	b.ReportMetric(relay.cpuPercent/medians[setup{"relay", 16}].cpuPercent, "cpu32/cpu16")
	b.ReportMetric(relay.megabytesEach, "MB/person")
	b.ReportMetric(relay.p99, "p99-ms")
	b.ReportMetric(relay.dropped, "dropped")
}

func median(all []figures) figures {
	of := func(field func(figures) float64) float64 {
		values := make([]float64, len(all))
		for i, f := range all {
			values[i] = field(f)
		}
		slices.Sort(values)
		return values[len(values)/2]
	}
	return figures{
		cpuPercent:    of(func(f figures) float64 { return f.cpuPercent }),
		megabytesEach: of(func(f figures) float64 { return f.megabytesEach }),
		p50:           of(func(f figures) float64 { return f.p50 }),
		p99:           of(func(f figures) float64 { return f.p99 }),
		p99Read:       of(func(f figures) float64 { return f.p99Read }),
		delivered:     of(func(f figures) float64 { return f.delivered }),
		dropped:       of(func(f figures) float64 { return f.dropped }),
	}
}

func measure(b *testing.B, core string, s setup) figures {
	b.Helper()
	server, stop := startServer(b, core, s.kind, s.people)
	defer stop()
	empty := usage(b, server)

	streams := 3
	if s.kind == "baseline" {
		streams = s.people - 1
	}
	heard := &tally{last: map[uint32]uint16{}}
	peers := make([]*voicetest.Peer, s.people)
	for i := range peers {
		options := voicetest.Options{Name: strconv.Itoa(i), Streams: streams, Stamped: true, OnPacket: heard.add}
		peers[i] = must(voicetest.Dial(b.Context(), options, func(offer string) (answer string, err error) {
			err = server.Call("Server.Answer", Offer{i, offer}, &answer)
			return answer, err
		}))
		defer peers[i].Close()
	}

	talk(b, peers, warmUp)
	heard.reset(int(measured/voicetest.Frame) * s.people * streams)
	before, start := usage(b, server), time.Now()
	talk(b, peers, measured)
	after, elapsed := usage(b, server), time.Since(start)

	f := heard.figures()
	f.cpuPercent = 100 * (after.CPU - before.CPU).Seconds() / elapsed.Seconds()
	f.megabytesEach = float64(after.Resident-empty.Resident) / 1e6 / float64(s.people)
	return f
}

func usage(b *testing.B, server *rpc.Client) (u Usage) {
	b.Helper()
	if err := server.Call("Server.Usage", true, &u); err != nil {
		b.Fatal(err)
	}
	return u
}

// talk is the hardest case: every microphone sends speech without a pause, so that all compete for every
// stream, and each second four others raise their voices. The packets are spread over the frame, as those of
// phones that know nothing of each other would be.
func talk(b *testing.B, peers []*voicetest.Peer, length time.Duration) {
	b.Helper()
	start, gap := time.Now(), voicetest.Frame/time.Duration(len(peers))
	for i := range int(length / gap) {
		due := time.Duration(i) * gap
		sleepUntil(start.Add(due))
		person, level := i%len(peers), -42
		if person/4 == int(due/time.Second)%(len(peers)/4) {
			level = voicetest.Normal
		}
		if err := peers[person].Say(level); err != nil {
			b.Fatal(err)
		}
	}
}

// sleepUntil asks the kernel, because Go's own timers are only good to a millisecond and would send in bunches.
func sleepUntil(when time.Time) {
	for left := time.Until(when); left > 0; left = time.Until(when) {
		span := syscall.NsecToTimespec(left.Nanoseconds())
		_ = syscall.Nanosleep(&span, nil) // If interrupted, go round again.
	}
}

// tally is what all the listeners heard.
type tally struct {
	mu               sync.Mutex
	last             map[uint32]uint16
	transits, delays []time.Duration
	expected         int
	dropped          int
}

func (t *tally) add(p voicetest.Packet) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if last, ok := t.last[p.Header.SSRC]; ok {
		t.dropped += int(int16(p.Header.SequenceNumber - last - 1))
	}
	t.last[p.Header.SSRC] = p.Header.SequenceNumber
	t.transits, t.delays = append(t.transits, p.Transit), append(t.delays, p.Delay)
}

func (t *tally) reset(expected int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.transits, t.delays = make([]time.Duration, 0, 2*expected), make([]time.Duration, 0, 2*expected)
	t.expected, t.dropped = expected, 0
}

func (t *tally) figures() figures {
	t.mu.Lock()
	defer t.mu.Unlock()
	percentile := func(sample []time.Duration, n int) float64 {
		slices.Sort(sample)
		return sample[len(sample)*n/100].Seconds() * 1000
	}
	return figures{
		p50: percentile(t.transits, 50), p99: percentile(t.transits, 99), p99Read: percentile(t.delays, 99),
		delivered: 100 * float64(len(t.delays)) / float64(t.expected), dropped: float64(t.dropped),
	}
}
