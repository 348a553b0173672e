package controller

import (
	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
)

var (
	liveGauge      = gauge("teardown_live_clusters", "Live clusters, by how their deletion would go.", "outlook")
	wouldHangGauge = gauge("teardown_live_clusters_would_hang", "Live clusters whose deletion would hang. One may count under several causes.", "cause")
	uncheckedGauge = gauge("teardown_live_clusters_unchecked", "Live clusters that could not be fully checked, whatever was found.", "reason")
	ageGauge       = gauge("teardown_check_age_seconds", "Time since the live clusters were last checked, or else since this process began to lead.")
	intervalGauge  = gauge("teardown_check_interval_seconds", "The pause between checks of the live clusters.")
)

// collect shows no counts before the first check, since a zero would pass for an all-clear.
func (c *checks) collect(set setGauge) {
	last := c.last.Load()
	if last == nil {
		return
	}
	set(intervalGauge, c.interval.Seconds())
	set(ageGauge, c.now().Sub(last.at).Seconds())
	t := last.tally
	if t == nil {
		return
	}
	set(liveGauge, float64(t.WouldBreak), string(v1alpha1.OutlookWouldBreak))
	set(liveGauge, float64(t.WouldHang), string(v1alpha1.OutlookWouldHang))
	set(liveGauge, float64(t.Unknown), string(v1alpha1.OutlookUnknown))
	set(liveGauge, float64(t.Clear), string(v1alpha1.OutlookClear))
	causes := lo.KeyBy(t.Causes, func(c v1alpha1.CauseCount) v1alpha1.Cause { return c.Cause })
	for _, cause := range v1alpha1.AllCauses() {
		set(wouldHangGauge, float64(causes[cause].Count), string(cause))
	}
	for _, reason := range []uncheckedReason{reasonUnread, reasonSecretsForbidden, reasonOtherKindsForbidden} {
		set(uncheckedGauge, float64(t.unchecked[reason]), string(reason))
	}
}
