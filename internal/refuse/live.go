package refuse

import "github.com/teardown/teardown/internal/assess"

func touchesLiveCluster(a *assess.Assessment) error {
	taken := a.LiveClustersTaken()
	if len(taken) == 0 {
		return nil
	}
	cluster, part := taken[0].Cluster, taken[0].Needed
	if part.UID == cluster.UID {
		return Because(LiveCluster, "%s holds %s, which is live; destroy that cluster first", a.Target(), cluster)
	}
	return Because(LiveCluster, "%s is needed by %s, which is live; fix the cause that explain names, or destroy that cluster", part, cluster)
}
