//go:build bench && linux

package voice_test

import (
	"net"
	"strconv"

	"github.com/pion/ice/v4"
	"github.com/pion/webrtc/v4"

	"github.com/mandlibox/mandlibox/internal/voice/voicetest"
)

// baseline is the usual way to build a relay with pion: a track for each talker, sent to everyone else. It is
// told the number of people beforehand, which spares it the renegotiation that a real one would need, and like
// the relay it runs no interceptors.
type baseline struct {
	api    *webrtc.API
	tracks []*webrtc.TrackLocalStaticRTP
}

func newBaseline(people int) (*baseline, error) {
	socket, err := net.ListenUDP("udp4", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return nil, err
	}
	if err := socket.SetReadBuffer(1 << 20); err != nil {
		return nil, err
	}
	var settings webrtc.SettingEngine
	settings.SetLite(true)
	settings.SetNetworkTypes([]webrtc.NetworkType{webrtc.NetworkTypeUDP4})
	settings.SetICEUDPMux(ice.NewUDPMuxDefault(ice.UDPMuxParams{UDPConn: socket}))
	b := &baseline{}
	if b.api, err = voicetest.NewAPI(settings); err != nil {
		return nil, err
	}
	for i := range people {
		track, err := webrtc.NewTrackLocalStaticRTP(voicetest.Opus().RTPCodecCapability, strconv.Itoa(i), strconv.Itoa(i))
		if err != nil {
			return nil, err
		}
		b.tracks = append(b.tracks, track)
	}
	return b, nil
}

func (b *baseline) answer(person int, offer string) (string, error) {
	conn, err := b.api.NewPeerConnection(webrtc.Configuration{})
	if err != nil {
		return "", err
	}
	conn.OnTrack(func(microphone *webrtc.TrackRemote, _ *webrtc.RTPReceiver) {
		buf := make([]byte, 1500)
		for {
			n, _, err := microphone.Read(buf)
			if err != nil {
				return
			}
			_, _ = b.tracks[person].Write(buf[:n]) // Losses are counted by the listeners.
		}
	})
	if err := conn.SetRemoteDescription(webrtc.SessionDescription{Type: webrtc.SDPTypeOffer, SDP: offer}); err != nil {
		return "", err
	}
	for other, track := range b.tracks {
		if other == person {
			continue
		}
		if _, err := conn.AddTrack(track); err != nil {
			return "", err
		}
	}
	answer, err := conn.CreateAnswer(nil)
	if err != nil {
		return "", err
	}
	gathered := webrtc.GatheringCompletePromise(conn)
	if err := conn.SetLocalDescription(answer); err != nil {
		return "", err
	}
	<-gathered
	return conn.LocalDescription().SDP, nil
}
