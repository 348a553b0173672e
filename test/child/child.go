// Package child starts processes that do not outlive this one, even when it
// panics or is killed. That holds on Linux; elsewhere the caller's clean-up is
// all there is.
//
//	cmd := exec.Command(program)
//	exited, err := child.Start(cmd)
//	defer func() { cmd.Process.Kill(); <-exited }()
package child

import (
	"os/exec"
	"runtime"
)

// Start starts cmd and waits for it in the background. The channel is closed
// once cmd.ProcessState is set.
func Start(cmd *exec.Cmd) (<-chan struct{}, error) {
	started, exited := make(chan error), make(chan struct{})
	go func() {
		// The kernel signals a child when the thread that started it ends.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		defer close(exited)
		dieWithParent(cmd)
		err := cmd.Start()
		started <- err
		if err == nil {
			_ = cmd.Wait()
		}
	}()
	return exited, <-started
}
