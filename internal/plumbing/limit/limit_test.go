package limit

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"
)

func TestRate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := NewRate(2, time.Second)
		got := fmt.Sprint(r.Allow("a"), r.Has("a"), r.Allow("a"), r.Has("a"), r.Allow("a"), r.Allow("b"))
		time.Sleep(time.Second)
		if got += fmt.Sprint("; ", r.Allow("a"), r.Allow("a")); got != "true true true false false true; true false" {
			t.Error(got)
		}
	})
}

func TestMadeUpKeysTakeBoundedMemoryAndShutNobodyOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := NewRate(1, time.Second)
		for i := range 2 * maxKeys {
			if !r.Allow(fmt.Sprint(i)) || len(r.buckets) > maxKeys {
				t.Fatalf("key %d was refused, or there are too many buckets: %d", i, len(r.buckets))
			}
		}
		time.Sleep(2 * time.Second)
		if r.Allow("late"); len(r.buckets) != 1 {
			t.Errorf("%d buckets are left", len(r.buckets))
		}
	})
}

func TestCount(t *testing.T) {
	c := NewCount(1, 3)
	take := func(key string) bool { _, ok := c.Take(key); return ok }
	release, _ := c.Take("a")
	got := fmt.Sprint(take("a"), take(""), take(""), take("b"))
	release()
	release()
	if got += fmt.Sprint("; ", take("a"), take("b")); got != "false true true false; true false" {
		t.Error(got)
	}
}
