//go:build lab && linux

package discovery

import (
	"context"
	"net"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/miekg/dns"

	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/testing/lab/netns"
)

func TestDiscovery(t *testing.T) {
	program := boxtest.Build(t)
	var all sync.WaitGroup // They mostly wait, so more run at once than t.Parallel would allow.
	for name, test := range map[string]func(*testing.T, string){
		"Avahi follows the box":        avahiFollowsTheBox,
		"Android is answered":          androidIsAnswered,
		"beside Avahi":                 besideAvahi,
		"two boxes":                    twoBoxes,
		"the name is another device's": nameIsAnotherDevices,
		"no network at first":          noNetworkAtFirst,
		"several interfaces":           severalInterfaces,
		"loopback":                     loopback,
		"the owner renames it":         ownerRenames,
		"doctor asks for it":           doctorAsks,
		"the mDNS port is held":        portIsHeld,
		"the router's names for it":    routersNames,
		"behind nginx":                 behindNginx,
	} {
		all.Go(func() { t.Run(name, func(t *testing.T) { test(t, program) }) })
	}
	all.Wait()
}

func avahiFollowsTheBox(t *testing.T, program string) {
	home := netns.NewNetwork(t)
	pi, laptop := home.Host("192.168.77.10/24"), newPhone(home, "192.168.77.20/24")
	avahi := startAvahi(t, laptop, "laptop")
	comings := avahi.watch()
	box := startBox(t, program, pi)
	box.awaitLink("http://192.168.77.10/")
	comings.WaitFor("+;eth0;IPv4;mandli;")
	avahi.awaitAddress("mandli.local", "192.168.77.10")
	avahi.awaitServices("mandli mandli.local 192.168.77.10 80")
	tv := watchFrom(t, pi, "http://127.0.0.1")
	awaitLinks(tv, "http://192.168.77.10/", "http://mandli.local")

	pi.Link.SetAddress("192.168.77.11/24")
	changed := time.Now()
	box.awaitLink("http://192.168.77.11/")
	awaitLinks(tv, "http://192.168.77.11/", "http://mandli.local")
	avahi.awaitAddress("mandli.local", "192.168.77.11")
	checkFollowed(t, "a new address", changed)
	avahi.awaitServices("mandli mandli.local 192.168.77.11 80")

	byName := boxtest.NewPhone(t, "http://mandli.local", func(ctx context.Context, network, _ string) (net.Conn, error) {
		return laptop.DialContext(ctx, network, "192.168.77.11:80")
	})
	if link := byName.Snapshot().JoinURL; link != "http://192.168.77.11/" {
		t.Errorf("a phone that came by name is given %q", link)
	}

	// Without a goodbye, Avahi would list the box for 75 minutes more.
	if code := box.Stop(syscall.SIGTERM); code != 0 {
		t.Errorf("the box exited with %d", code)
	}
	comings.WaitFor("-;eth0;IPv4;mandli;")
}

func androidIsAnswered(t *testing.T, program string) {
	home := netns.NewNetwork(t)
	phone := newPhone(home, "192.168.77.20/24")
	startBox(t, program, home.Host("192.168.77.10/24"), "--name", " Aangan.local")
	for _, group := range []string{groupV4, groupV6} {
		awaitOneShot(t, phone, group, "AANGAN.local", "192.168.77.10")
		netns.Eventually(t, "to be told that there is no AAAA", func() bool {
			reply := oneShot(t, phone, group, "aangan.local", dns.TypeAAAA)
			return reply != nil && len(reply.Answer) == 0 && reply.Extra[0].Header().Rrtype == dns.TypeNSEC
		})
	}
	if reply := oneShot(t, phone, groupV4, "mandli.local", dns.TypeA); reply != nil {
		t.Errorf("answered to a name that is not its own: %v", reply)
	}
}

// The machine has the box's name as well, as when its owner called the Pi "mandli".
func besideAvahi(t *testing.T, program string) {
	home := netns.NewNetwork(t)
	pi, laptop := home.Host("192.168.77.10/24"), newPhone(home, "192.168.77.20/24")
	local, remote := startAvahi(t, pi, "mandli"), startAvahi(t, laptop, "laptop")
	box := startBox(t, program, pi, "--listen", ":8080")
	box.WaitFor("also answers to http://mandli.local:8080/")
	remote.awaitServices("mandli mandli.local 192.168.77.10 8080")
	local.awaitAddress("laptop.local", "192.168.77.20")
	awaitOutput(t, pi, exactly("http://mandli.local:8080  http://192.168.77.10:8080\n"), program, "find")

	pi.Link.SetAddress("192.168.77.11/24")
	remote.awaitServices("mandli mandli.local 192.168.77.11 8080")
	if said := local.Output() + box.Output(); strings.Contains(said, "mandli-2") {
		t.Errorf("the two took each other for rivals:\n%s", said)
	}
}

func twoBoxes(t *testing.T, program string) {
	home := netns.NewNetwork(t)
	laptop := home.Host("192.168.77.20/24")
	avahi := startAvahi(t, laptop, "laptop")
	addresses := []string{"192.168.77.10", "192.168.77.11"}
	hosts := []*netns.Host{home.Host(addresses[0] + "/24"), home.Host(addresses[1] + "/24")}
	boxes := []box{startBox(t, program, hosts[0]), startBox(t, program, hosts[1])}
	gaveWay := func(b box) bool { return strings.Contains(b.Output(), "mandli-2") }
	netns.Eventually(t, "one box to give way", func() bool { return slices.ContainsFunc(boxes, gaveWay) })
	if gaveWay(boxes[0]) {
		slices.Reverse(addresses) // Either may win.
	}
	awaitLinks(watchFrom(t, laptop, "http://"+addresses[0]), "http://"+addresses[0]+"/", "http://mandli.local")
	awaitLinks(watchFrom(t, laptop, "http://"+addresses[1]), "http://"+addresses[1]+"/", "http://mandli-2.local")
	avahi.awaitServices("mandli mandli.local "+addresses[0]+" 80", "mandli-2 mandli-2.local "+addresses[1]+" 80")

	// The laptop's firewall lets mDNS in and no more, as ufw's does.
	laptop.Link.Drop("udp sport 5353 udp dport != 5353")
	want := "http://mandli.local    http://" + addresses[0] + "\nhttp://mandli-2.local  http://" + addresses[1] + "\n"
	awaitOutput(t, laptop, exactly(want), program, "find")
}

func nameIsAnotherDevices(t *testing.T, program string) {
	home := netns.NewNetwork(t)
	other := startAvahi(t, home.Host("192.168.77.20/24"), "mandli")
	startBox(t, program, home.Host("192.168.77.200/24")).WaitFor("also answers to http://mandli-2.local/")
	other.awaitAddress("mandli-2.local", "192.168.77.200")
	if strings.Contains(other.Output(), "conflict") {
		t.Errorf("the box disturbed the name's owner:\n%s", other.Output())
	}
}

func noNetworkAtFirst(t *testing.T, program string) {
	home, pi := netns.NewNetwork(t), netns.NewHost(t)
	phone := newPhone(home, "192.168.77.20/24")
	pi.Plug(netns.NewNetwork(t), "docker0", "172.17.0.1/16")
	box := startBox(t, program, pi)
	box.WaitFor("Waiting for a network")
	tv := watchFrom(t, pi, "http://127.0.0.1")
	awaitLinks(tv, "", "")
	expectFailure(t, pi, "only VPNs and virtual networks are connected (docker0)", program, "find")

	cable := pi.Plug(home, "eth0", "192.168.77.10/24")
	for _, what := range []string{"a first address", "the cable put back"} {
		cable.SetCarrier(true)
		connected := time.Now()
		awaitLinks(tv, "http://192.168.77.10/", "http://mandli.local")
		box.awaitLink("http://192.168.77.10/")
		awaitOneShot(t, phone, groupV4, "mandli.local", "192.168.77.10")
		checkFollowed(t, what, connected)

		cable.SetCarrier(false)
		awaitLinks(tv, "", "")
	}
}

func severalInterfaces(t *testing.T, program string) {
	pi, phones := netns.NewHost(t), map[string]*netns.Host{}
	for _, i := range []struct{ name, subnet string }{
		{"docker0", "172.17.0."}, {"wg0", "10.8.0."}, {"eth0", "192.168.66."}, {"wlan0", "192.168.77."},
	} {
		network := netns.NewNetwork(t)
		pi.Plug(network, i.name, i.subnet+"1/24")
		phones[i.subnet+"1"] = newPhone(network, i.subnet+"2/24")
	}
	// heardOn checks who hears the name, and that each hears the address on its own network.
	heardOn := func(addresses ...string) {
		t.Helper()
		for _, address := range addresses {
			awaitOneShot(t, phones[address], groupV4, "mandli.local", address)
		}
		for address, phone := range phones {
			if !slices.Contains(addresses, address) && oneShot(t, phone, groupV4, "mandli.local", dns.TypeA) != nil {
				t.Errorf("mDNS is answered on %s", address)
			}
		}
	}

	box := startBox(t, program, pi)
	box.awaitLink("http://192.168.77.1/")
	heardOn("192.168.77.1", "192.168.66.1")
	for address, phone := range phones {
		awaitLinks(watchFrom(t, phone, "http://"+address), "http://"+address+"/", "http://mandli.local")
	}
	box.Stop(syscall.SIGTERM)

	box = startBox(t, program, pi, "--interface", "wg0")
	box.awaitLink("http://10.8.0.1/")
	heardOn("10.8.0.1")
	box.Stop(syscall.SIGTERM)

	startBox(t, program, pi, "--listen", "192.168.66.1:80").awaitLink("http://192.168.66.1/")
	heardOn("192.168.66.1")
	expectFailure(t, pi, `no interface "wlan" with an IPv4 address: connect it, or use wlan0 or eth0`, program, "find", "--interface", "wlan")
}

func loopback(t *testing.T, program string) {
	home := netns.NewNetwork(t)
	pi := home.Host("192.168.77.10/24")
	startBox(t, program, pi, "--listen", "127.0.0.1:80").awaitLink("http://127.0.0.1/")
	awaitLinks(watchFrom(t, pi, "http://127.0.0.1"), "http://127.0.0.1/", "")
	expectFailure(t, home.Host("192.168.77.20/24"), "no box answered", program, "find")
	for line := range strings.Lines(pi.Run("ss", "--no-header", "--listening", "--numeric", "--tcp", "--udp")) {
		if local := strings.Fields(line)[4]; !strings.HasPrefix(local, "127.0.0.1:") {
			t.Errorf("the box listens on %s", local)
		}
	}
	expectFailure(t, pi, "cannot be the box's name", program, "--listen", "127.0.0.1:81", "--data", t.TempDir(), "--name", "my box")
}

func portIsHeld(t *testing.T, program string) {
	home := netns.NewNetwork(t)
	pi := home.Host("192.168.77.10/24")
	var holder *net.UDPConn
	if err := pi.Do(func() (err error) { holder, err = net.ListenUDP("udp4", &net.UDPAddr{Port: 5353}); return err }); err != nil {
		t.Fatal(err)
	}
	defer holder.Close()
	startBox(t, program, pi).WaitFor(".local name may not work")
	phone := watchFrom(t, home.Host("192.168.77.20/24"), "http://192.168.77.10")
	awaitLinks(phone, "http://192.168.77.10/", "")
	holder.Close()
	awaitLinks(phone, "http://192.168.77.10/", "http://mandli.local")
}

func expectFailure(t *testing.T, host *netns.Host, want, program string, args ...string) {
	t.Helper()
	if output, err := host.Command(program, args...).CombinedOutput(); err == nil || !strings.Contains(string(output), want) {
		t.Errorf("mandlibox %s printed %q (%v), want a failure that says %q", args, output, err, want)
	}
}
