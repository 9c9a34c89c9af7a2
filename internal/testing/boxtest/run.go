package boxtest

import (
	"bytes"
	"os/exec"
	"testing"
)

// Run returns a command's standard output. If the command fails, so does the test.
func Run(t testing.TB, command *exec.Cmd) string {
	t.Helper()
	var complaints bytes.Buffer
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", command, err, output, &complaints)
	}
	return string(output)
}
