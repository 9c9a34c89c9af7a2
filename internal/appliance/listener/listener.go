// Package listener opens the box's TCP ports, and looks after the connections that they accept.
package listener

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"time"
)

// Silence is how long a phone may leave sent data unacknowledged before its
// connection is dropped. Left alone, TCP would keep trying for a quarter of an hour.
const Silence = 6 * time.Second

// Open listens on an address, and on failing says what to do. flag is the one that sets the address.
func Open(ctx context.Context, address, flag string) (net.Listener, error) {
	var config net.ListenConfig
	// Multipath sockets do not take the option that Silence needs.
	config.SetMultipathTCP(false)
	listener, err := config.Listen(ctx, "tcp", address)
	switch {
	case err == nil:
		return listener, nil
	case errors.Is(err, errAddressInUse):
		return nil, fmt.Errorf("the port of %s is already in use: stop the other program, which may be another mandlibox, or choose another port with %s", address, flag)
	case errors.Is(err, os.ErrPermission):
		return nil, fmt.Errorf("this user may not listen on %s: choose a port above 1023 with %s", address, flag)
	}
	return nil, fmt.Errorf("cannot listen on %q, given by %s: %w", address, flag, err)
}

// Guard closes at once each connection that admit refuses, and makes the others
// give up after Silence.
func Guard(inner net.Listener, admit func(remote string) (release func(), ok bool)) net.Listener {
	return &guarded{inner, admit}
}

type guarded struct {
	net.Listener
	admit func(string) (func(), bool)
}

func (g *guarded) Accept() (net.Conn, error) {
	for {
		conn, err := g.Listener.Accept()
		tcp, isTCP := conn.(*net.TCPConn)
		if err != nil || !isTCP {
			return conn, err
		}
		release, ok := g.admit(conn.RemoteAddr().String())
		if !ok {
			conn.Close()
			continue
		}
		if raw, err := tcp.SyscallConn(); err == nil {
			// Without the option a vanished phone is noticed late, which is no reason to refuse it.
			_ = raw.Control(giveUpAfterSilence)
		}
		return &admitted{tcp, release}, nil
	}
}

type admitted struct {
	*net.TCPConn
	release func()
}

func (a *admitted) Close() error {
	defer a.release()
	return a.TCPConn.Close()
}
