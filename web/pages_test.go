package web_test

import (
	"compress/gzip"
	"io"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestPages(t *testing.T) {
	s := serve(t)
	phone := s.stranger()
	expect(t, "/ leads to", fetch(t, phone, http.MethodGet, "/", "").header.Get("Location"), "/r/HOME")
	for path, status := range map[string]int{"/r/HOME": 200, "/r/ho%20me/": 200, "/tv": 200, "/tv/HOME": 200, "/owner": 200, "/r/NONE": 404, "/tv/NONE": 404} {
		page := fetch(t, phone, http.MethodGet, path, "")
		expect(t, path, page.status, status)
		expect(t, path+" is a page", strings.HasPrefix(page.body, "<!doctype html>"), true)
		policy := page.header.Get("Content-Security-Policy")
		expect(t, path+" has a strict policy", strings.HasPrefix(policy, "default-src 'none'") && !strings.Contains(policy, "unsafe"), true)
		expect(t, path+" HSTS", page.header.Get("Strict-Transport-Security"), "")
	}
	for typed, want := range map[string]string{"/TV": "/tv", "/tv/": "/tv", "/Owner/": "/owner", "/bagh": "/", "/api/bagh": ""} {
		expect(t, typed+" leads to", fetch(t, phone, http.MethodGet, typed, "", "Accept", "text/html").header.Get("Location"), want)
	}
	version, err := os.ReadFile("dist/version.txt")
	check(t, err)
	expect(t, "client version", phone.Snapshot().Client, strings.TrimSpace(string(version)))
}

func TestEveryAssetIsServedToBeKept(t *testing.T) {
	phone := serve(t).stranger()
	files, err := os.ReadDir("dist/assets")
	check(t, err)
	hashed := regexp.MustCompile(`-\w{8}\.\w+$`)
	for _, file := range files {
		name := file.Name()
		want, err := os.ReadFile("dist/assets/" + name)
		check(t, err)
		got := fetch(t, phone, http.MethodGet, "/assets/"+name, "", "Accept-Encoding", "gzip;q=0")
		expect(t, name+" is whole", got.body == string(want), true)
		expect(t, name+" is kept for good, under its hash", strings.Contains(got.header.Get("Cache-Control"), "immutable") && hashed.MatchString(name), true)
		if strings.HasSuffix(name, ".woff2") || strings.HasSuffix(name, ".wav") {
			continue
		}
		unpacked, err := gzip.NewReader(strings.NewReader(fetch(t, phone, http.MethodGet, "/assets/"+name, "", "Accept-Encoding", "br, gzip").body))
		check(t, err)
		body, err := io.ReadAll(unpacked)
		check(t, err)
		expect(t, name+" is whole once unpacked", string(body) == string(want), true)
	}
}
