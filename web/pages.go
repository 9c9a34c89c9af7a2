package web

import (
	"bytes"
	"compress/gzip"
	"embed"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// dist is generated from web/client by "npm run build", and committed so that Go alone builds the box.
//
//go:embed dist
var dist embed.FS

// pages is the built client.
type pages struct {
	files   fs.FS
	version string
	// packed has the gzipped bytes of each asset that has been asked for, by name.
	packed *sync.Map
}

func embeddedPages() pages {
	version, _ := dist.ReadFile("dist/version.txt") // The build always writes it, and a test holds that.
	return pages{files: dist, version: strings.TrimSpace(string(version)), packed: &sync.Map{}}
}

func (s *Server) pageRoutes(e *echo.Echo) {
	read := []string{http.MethodGet, http.MethodHead}
	e.Match(read, "/", func(c echo.Context) error { return c.Redirect(http.StatusFound, "/r/"+party.HomeCode) })
	for _, route := range []string{"/r/:code", "/r/:code/*"} {
		e.Match(read, route, s.roomPage("room.html"))
	}
	e.Match(read, "/tv/:code", s.roomPage("tv.html"))
	e.Match(read, "/tv", s.page("tv.html"))
	e.Match(read, "/owner", s.page("owner.html"))
	e.Match(read, "/assets/:name", s.asset)
}

// meantPage is where to send a browser that was given an address with no page:
// to /tv or /owner if it was nearly that, and else to the front door.
func meantPage(request *http.Request) (string, bool) {
	path := strings.ToLower(request.URL.Path)
	if request.Method != http.MethodGet || !wantsPage(request) || strings.HasPrefix(path, "/api/") || strings.HasPrefix(path, "/assets/") {
		return "", false
	}
	if meant := "/" + strings.Trim(path, "/. "); meant == "/tv" || meant == "/owner" {
		return meant, true
	}
	return "/", true
}

func wantsPage(request *http.Request) bool {
	return strings.HasPrefix(request.Header.Get("Accept"), "text/html")
}

// roomPage sends the page even for a room that there is not, so that it can say so in the reader's language.
func (s *Server) roomPage(name string) echo.HandlerFunc {
	return func(c echo.Context) error {
		if _, err := s.findRoom(c, typedCode(c)); err != nil {
			return s.sendPage(c, problemOf(err).status, name)
		}
		return s.sendPage(c, http.StatusOK, name)
	}
}

func (s *Server) page(name string) echo.HandlerFunc {
	return func(c echo.Context) error { return s.sendPage(c, http.StatusOK, name) }
}

func (s *Server) sendPage(c echo.Context, status int, name string) error {
	html, err := fs.ReadFile(s.pages.files, "dist/"+name)
	if err != nil {
		return err
	}
	if id, known := identityOf(c.Request()); known {
		id.setCookie(c)
	}
	return c.HTMLBlob(status, html)
}

// asset sends a file whose name holds its hash, so it can be kept for good.
func (s *Server) asset(c echo.Context) error {
	name := "dist/assets/" + c.Param("name")
	contentType := contentTypeOf(name)
	content, err := fs.ReadFile(s.pages.files, name)
	if err != nil || contentType == "" {
		return refusal.NotFound
	}

	header := c.Response().Header()
	// Browsers ask for brotli over HTTPS alone, so gzip is all that a phone here can use.
	if acceptsGzip(c.Request()) && isText(contentType) {
		content = s.pages.pack(name, content)
		header.Set("Content-Encoding", "gzip")
	}
	header.Set("Content-Type", contentType)
	header.Set("Vary", "Accept-Encoding")
	header.Set("Cache-Control", "public, max-age=31536000, immutable")
	// ServeContent answers ranges, without which iPhones play no video.
	http.ServeContent(c.Response(), c.Request(), "", time.Time{}, bytes.NewReader(content))
	return nil
}

func (p pages) pack(name string, content []byte) []byte {
	if packed, done := p.packed.Load(name); done {
		return packed.([]byte)
	}
	// The level is good, and a buffer takes every write.
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = packer.Write(content)
	_ = packer.Close()
	p.packed.Store(name, packed.Bytes())
	return packed.Bytes()
}

func isText(contentType string) bool {
	return strings.HasPrefix(contentType, "text/") || contentType == "application/json" || contentType == "image/svg+xml"
}

func acceptsGzip(request *http.Request) bool {
	for coding := range strings.SplitSeq(request.Header.Get("Accept-Encoding"), ",") {
		if name, weight, _ := strings.Cut(strings.ReplaceAll(coding, " ", ""), ";q="); name == "gzip" {
			return weight == "" || strings.Trim(weight, "0.") != ""
		}
	}
	return false
}

// contentTypeOf does not ask package mime, whose answers depend on the machine.
func contentTypeOf(name string) string {
	switch extension := path.Ext(name); extension {
	case ".js":
		return "text/javascript; charset=utf-8"
	case ".css":
		return "text/css; charset=utf-8"
	case ".txt":
		return "text/plain; charset=utf-8"
	case ".json":
		return "application/json"
	case ".svg":
		return "image/svg+xml"
	case ".png":
		return "image/png"
	case ".woff2":
		return "font/woff2"
	case ".wav":
		return "audio/wav"
	case ".mp4", ".webm":
		return "video/" + extension[1:]
	}
	return ""
}
