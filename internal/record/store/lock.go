package store

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

// A save holds the lock for milliseconds, so one that holds it for seconds has been stopped.
const announceAfter, giveUpAfter = time.Second, 20 * time.Second

// folderLock is a folder's one lock, which leaves no file per record behind. The kernel drops it when a process dies.
type folderLock struct {
	path                       string
	announceAfter, giveUpAfter time.Duration
	// turn lets one of this process's saves at a time ask for the lock, so that only another process makes it wait.
	turn chan struct{}
	// gaveUp is true from a wait in vain until the lock is next had. Meanwhile no save waits again.
	gaveUp bool
}

var folderLocks sync.Map

func lockOf(dir string) *folderLock {
	held, _ := folderLocks.LoadOrStore(dir, &folderLock{
		path: filepath.Join(dir, ".lock"), announceAfter: announceAfter, giveUpAfter: giveUpAfter, turn: make(chan struct{}, 1),
	})
	lock, _ := held.(*folderLock)
	return lock
}

// take returns once the lock is had, ctx has ended or the wait was in vain. waiting may be nil.
func (l *folderLock) take(ctx context.Context, waiting func(string)) (unlock func(), err error) {
	select {
	case l.turn <- struct{}{}:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	file := flock.New(l.path)
	unlock = func() {
		_ = file.Close() // closing drops the lock, whatever it reports
		<-l.turn
	}
	if err := l.wait(ctx, file, waiting); err != nil {
		unlock()
		return nil, err
	}
	return unlock, nil
}

func (l *folderLock) wait(ctx context.Context, file *flock.Flock, waiting func(string)) error {
	try := func(patience time.Duration) (bool, error) {
		limited, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		had, err := file.TryLockContext(limited, 5*time.Millisecond)
		if errors.Is(err, context.DeadlineExceeded) {
			err = nil
		}
		return had, err
	}
	had, err := file.TryLock()
	if !had && err == nil && !l.gaveUp {
		had, err = try(l.announceAfter)
	}
	if !had && err == nil && !l.gaveUp && ctx.Err() == nil {
		if waiting != nil {
			waiting(fmt.Sprintf("another process holds the lock %s; waiting up to %s for it", l.path, l.giveUpAfter))
		}
		had, err = try(l.giveUpAfter)
	}
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil:
		return notWritten(err)
	}
	if l.gaveUp = !had; l.gaveUp {
		return fmt.Errorf("write the record: another process holds the lock %s; resume or end it, as it may be a run that was stopped with Ctrl-Z", l.path)
	}
	return nil
}
