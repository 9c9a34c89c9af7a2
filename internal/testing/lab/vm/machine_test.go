//go:build lab && slow

package vm

import (
	"io"
	"net/http"
	"testing"
)

func TestGuestAnswersOnItsShellNetworkAndDisplay(t *testing.T) {
	initramfs := Initramfs(t, System{Modules: []string{"bochs"}, Script: "echo namaste >/tmp/index.html; httpd -h /tmp"})
	machine := Boot(t, Config{Initramfs: initramfs, Display: true, Ports: []int{80}, Cmdline: "video=800x600"})

	if got := machine.Run("cat /sys/class/graphics/fb0/virtual_size"); got != "800,600" {
		t.Errorf("the framebuffer is %q", got)
	}
	if output, ok := machine.Try("echo no; false"); ok || output != "no" {
		t.Errorf("a failing command gave %q, ok %v", output, ok)
	}
	if got := machine.Screendump().Bounds().Dx(); got != 800 {
		t.Errorf("the screendump is %d wide", got)
	}

	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, "http://"+GuestAddress+"/", http.NoBody)
	must(t, err)
	response, err := machine.Client().Do(request)
	must(t, err)
	defer func() { must(t, response.Body.Close()) }()
	if body, _ := io.ReadAll(response.Body); string(body) != "namaste\n" {
		t.Errorf("the guest served %q", body)
	}
}
