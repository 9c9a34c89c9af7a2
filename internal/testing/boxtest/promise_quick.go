//go:build !slow

package boxtest

const slowTier = false
