package sound

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"golang.org/x/sys/unix"
)

// queueSize holds the longest sound. It is the most that Linux gives a pipe without privilege.
const queueSize = 1 << 20

// queue is the pipe to the player. It is kept seconds ahead, so that an idle box seldom has to
// wake; and yet a cue need not wait its turn, as the box takes back what the player has not read.
type queue struct {
	player *os.File // for its standard input
	in     *os.File
	back   int // reads the same pipe, without blocking
	frames []byte
}

func newQueue() (*queue, error) {
	out, in, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	q := &queue{player: out, in: in}
	// A copy of the descriptor would share its mode with the player, which needs to block.
	q.back, err = unix.Open(fmt.Sprintf("/proc/self/fd/%d", out.Fd()), unix.O_RDONLY|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	if err == nil {
		_, err = unix.FcntlInt(out.Fd(), unix.F_SETPIPE_SZ, queueSize)
	}
	if err != nil {
		q.close()
		return nil, fmt.Errorf("making a pipe to the player: %w", err)
	}
	return q, nil
}

// waiting is how many bytes the player has yet to read.
func (q *queue) waiting() (int, error) { return unix.IoctlGetInt(q.back, unix.TIOCINQ) }

// pad adds so many bytes of hush.
func (q *queue) pad(size int) error {
	q.frames = hush(q.frames[:0], size)
	return q.write()
}

// play puts a sound at the head of the queue, over what is there.
func (q *queue) play(sound []int16, gain float64) error {
	waiting, err := q.waiting()
	if err != nil {
		return err
	}
	q.frames = slices.Grow(q.frames[:0], waiting)
	n, err := unix.Read(q.back, q.frames[:waiting])
	if err != nil && !errors.Is(err, unix.EAGAIN) {
		return err
	}
	q.frames = mix(q.frames[:max(0, n)], sound, gain)
	return q.write()
}

func (q *queue) write() error {
	if err := q.in.SetWriteDeadline(time.Now().Add(patience)); err != nil {
		return err
	}
	_, err := q.in.Write(q.frames)
	return err
}

func (q *queue) close() {
	_, _, _ = q.player.Close(), q.in.Close(), unix.Close(q.back) // Nothing is buffered.
}
