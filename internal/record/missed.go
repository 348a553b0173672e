package record

import (
	"strings"
	"time"

	"github.com/samber/lo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/snapshot"
)

// Missed describes, by its last known state, a target that went before the first look.
func (l *Ledger) Missed(target *snapshot.Object, now time.Time) {
	var m marking
	m.read(target, now)
	l.mark(m)
	if target.Vanished {
		// Nothing saw its deletion begin, so it may as well have been moved.
		l.MayLiveOn(v1alpha1.ElsewhereVanished)
	}
	l.record.Spec.TargetLabels = target.Labels
	l.record.Status.DeletingSince, l.unsaved = new(metav1.NewTime(target.DeletingSince())), true
}

// NoteUnread makes a gap of each API group of the cloud's own operator that could not
// be read. That stops no release, but any object in one may guard a resource.
func (l *Ledger) NoteUnread(s *snapshot.Snapshot, site *v1alpha1.Site) {
	domain := cloud.TraitsOf(lo.FromPtr(site).Provider).OperatorDomain
	if domain == "" {
		return
	}
	note := func(group string) {
		if strings.HasSuffix(group, "."+domain) {
			message := "API group " + group + " could not be listed, so what its objects guard is not known"
			l.Gap(v1alpha1.Gap{Kind: v1alpha1.GapUnread, Message: message})
		}
	}
	for _, question := range s.Unanswered() {
		note(question.Query.Kind.Group)
	}
	for group := range s.API().Broken {
		note(group)
	}
}
