package voice

import (
	"context"
	"fmt"
	"io"
	"net/netip"
	"strconv"
	"time"

	"github.com/pion/ice/v4"
	"github.com/pion/interceptor"
	"github.com/pion/logging"
	"github.com/pion/sdp/v3"
	"github.com/pion/webrtc/v4"
)

const (
	// opusOptions asks the browser for error correction and silence suppression, at a rate that is ample for speech.
	opusOptions = "minptime=10;useinbandfec=1;usedtx=1;maxaveragebitrate=32000"
	// A browser that is silent for the sum of these has gone. Firefox speaks up only every five seconds.
	disconnectedAfter, failedAfter = 8 * time.Second, 7 * time.Second
	keepAliveEvery                 = 2 * time.Second
)

// negotiate answers p's offer. Whatever it opens, even when it fails, serve closes.
func (p *peer) negotiate(ctx context.Context, sockets *sockets, via netip.Addr) (string, error) {
	var err error
	if p.lease, err = sockets.lease(via); err != nil {
		return "", err
	}
	if p.conn, err = p.newConnection(); err != nil {
		return "", err
	}
	p.conn.OnConnectionStateChange(p.stateChanged)
	// The packets come through inlet. This only keeps pion from logging that nobody wants them.
	p.conn.OnTrack(func(*webrtc.TrackRemote, *webrtc.RTPReceiver) {})

	err = p.conn.SetRemoteDescription(webrtc.SessionDescription{Type: webrtc.SDPTypeOffer, SDP: p.offer.sdp})
	if err != nil {
		return "", fmt.Errorf("%w: %w", ErrBadOffer, err)
	}
	for i := range p.offer.streams {
		out := &outlet{id: "voice" + strconv.Itoa(i), ended: &p.ended}
		if _, err := p.conn.AddTrack(out); err != nil {
			return "", fmt.Errorf("%w: %w", ErrBadOffer, err)
		}
		p.outputs = append(p.outputs, out.send)
	}
	answer, err := p.conn.CreateAnswer(nil)
	if err != nil {
		return "", fmt.Errorf("%w: %w", ErrBadOffer, err)
	}
	gathered := webrtc.GatheringCompletePromise(p.conn)
	if err := p.conn.SetLocalDescription(answer); err != nil {
		return "", fmt.Errorf("%w: %w", ErrBadOffer, err)
	}
	select {
	case <-gathered:
		return p.conn.LocalDescription().SDP, nil
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

// newConnection sets pion up afresh for each browser, because pion holds on to the addresses it first saw.
func (p *peer) newConnection() (*webrtc.PeerConnection, error) {
	var media webrtc.MediaEngine
	opus := webrtc.RTPCodecCapability{MimeType: webrtc.MimeTypeOpus, ClockRate: 48000, Channels: 2, SDPFmtpLine: opusOptions}
	err := media.RegisterCodec(webrtc.RTPCodecParameters{RTPCodecCapability: opus, PayloadType: 111}, webrtc.RTPCodecTypeAudio)
	if err != nil {
		return nil, err
	}
	err = media.RegisterHeaderExtension(webrtc.RTPHeaderExtensionCapability{URI: sdp.AudioLevelURI}, webrtc.RTPCodecTypeAudio)
	if err != nil {
		return nil, err
	}

	settings := webrtc.SettingEngine{BufferFactory: p.newInlet, LoggerFactory: silentLogs()}
	settings.SetLite(true)
	settings.SetICEMulticastDNSMode(ice.MulticastDNSModeDisabled) // Or each connection opens sockets of its own.
	settings.DisableActiveTCP(true)
	settings.SetICETimeouts(disconnectedAfter, failedAfter, keepAliveEvery)
	settings.DisableMediaEngineCopy(true)
	p.lease.configure(&settings)

	return webrtc.NewAPI(
		webrtc.WithMediaEngine(&media),
		webrtc.WithSettingEngine(settings),
		webrtc.WithInterceptorRegistry(&interceptor.Registry{}),
	).NewPeerConnection(webrtc.Configuration{})
}

// silentLogs drops pion's logs: it writes a line for each bad packet, which would let anyone fill the disk.
func silentLogs() logging.LoggerFactory {
	return &logging.DefaultLoggerFactory{Writer: io.Discard, DefaultLogLevel: logging.LogLevelDisabled}
}
