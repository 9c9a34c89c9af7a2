package voicetest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"sync"

	"github.com/pion/ice/v4"
	"github.com/pion/interceptor"
	"github.com/pion/logging"
	"github.com/pion/sdp/v3"
	"github.com/pion/webrtc/v4"
)

func (p *Peer) connect(ctx context.Context, exchange func(string) (string, error)) error {
	if err := p.open(); err != nil {
		return err
	}
	connected, ended := sync.OnceFunc(func() { close(p.connected) }), sync.OnceFunc(func() { close(p.ended) })
	p.conn.OnConnectionStateChange(func(state webrtc.PeerConnectionState) {
		switch state {
		case webrtc.PeerConnectionStateConnected:
			connected()
		case webrtc.PeerConnectionStateFailed, webrtc.PeerConnectionStateClosed:
			ended()
		default:
		}
	})
	p.conn.OnTrack(p.listen)
	if err := p.addStreams(); err != nil {
		return err
	}
	offer, err := p.conn.CreateOffer(nil)
	if err != nil {
		return err
	}
	if err := p.conn.SetLocalDescription(offer); err != nil {
		return err
	}
	answer, err := exchange(offer.SDP)
	if err != nil {
		return err
	}
	if err := p.conn.SetRemoteDescription(webrtc.SessionDescription{Type: webrtc.SDPTypeAnswer, SDP: answer}); err != nil {
		return fmt.Errorf("take the answer: %w", err)
	}
	if p.sender != nil {
		for _, extension := range p.sender.GetParameters().HeaderExtensions {
			p.levelID = uint8(extension.ID)
		}
	}
	select {
	case <-p.connected:
		return nil
	case <-p.ended:
		return errors.New("the connection failed")
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (p *Peer) addStreams() error {
	streams := cmp.Or(p.options.Streams, 3)
	if p.options.Name != "" {
		var err error
		if p.microphone, err = webrtc.NewTrackLocalStaticRTP(Opus().RTPCodecCapability, "microphone", "microphone"); err != nil {
			return err
		}
		if p.sender, err = p.conn.AddTrack(p.microphone); err != nil {
			return err
		}
		streams--
	}
	for range streams {
		receiveOnly := webrtc.RTPTransceiverInit{Direction: webrtc.RTPTransceiverDirectionRecvonly}
		if _, err := p.conn.AddTransceiverFromKind(webrtc.RTPCodecTypeAudio, receiveOnly); err != nil {
			return err
		}
	}
	return nil
}

// Opus is the codec as Chromium offers it.
func Opus() webrtc.RTPCodecParameters {
	return webrtc.RTPCodecParameters{PayloadType: 111, RTPCodecCapability: webrtc.RTPCodecCapability{
		MimeType: webrtc.MimeTypeOpus, ClockRate: 48000, Channels: 2, SDPFmtpLine: "minptime=10;useinbandfec=1",
	}}
}

// NewAPI returns a pion that speaks only Opus with its level, logs nothing and opens no socket for mDNS.
func NewAPI(settings webrtc.SettingEngine) (*webrtc.API, error) {
	var media webrtc.MediaEngine
	err := errors.Join(
		media.RegisterCodec(Opus(), webrtc.RTPCodecTypeAudio),
		media.RegisterHeaderExtension(webrtc.RTPHeaderExtensionCapability{URI: sdp.AudioLevelURI}, webrtc.RTPCodecTypeAudio),
	)
	settings.LoggerFactory = silentLogs()
	settings.SetICEMulticastDNSMode(ice.MulticastDNSModeDisabled)
	settings.SetIncludeLoopbackCandidate(true)
	return webrtc.NewAPI(
		webrtc.WithMediaEngine(&media), webrtc.WithSettingEngine(settings), webrtc.WithInterceptorRegistry(&interceptor.Registry{}),
	), err
}

func (p *Peer) open() (err error) {
	var settings webrtc.SettingEngine
	allowed := func(ip net.IP) bool { return p.options.AnyAddress || ip.IsLoopback() }
	settings.SetIPFilter(allowed)
	settings.SetRemoteIPFilter(allowed)
	network := webrtc.NetworkTypeUDP4
	if p.options.TCP {
		network = webrtc.NetworkTypeTCP4
	}
	settings.SetNetworkTypes([]webrtc.NetworkType{network})
	if p.options.Stamped {
		if p.stamped, err = newStampedSocket(); err != nil {
			return err
		}
		settings.SetICEUDPMux(ice.NewUDPMuxDefault(ice.UDPMuxParams{UDPConn: p.stamped, Logger: silentLogs().NewLogger("")}))
	}
	api, err := NewAPI(settings)
	if err != nil {
		return err
	}
	p.conn, err = api.NewPeerConnection(webrtc.Configuration{})
	return err
}

func silentLogs() logging.LoggerFactory { return &logging.DefaultLoggerFactory{Writer: io.Discard} }
