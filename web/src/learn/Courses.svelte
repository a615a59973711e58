<script lang="ts">
import Page from "../frame/Page.svelte";
import { leaderFirst } from "../games";
import { t } from "../messages";
import Awaited from "./Awaited.svelte";
import CourseCard from "./CourseCard.svelte";
import { loadCourses } from "./routes";

/** The tiles come first, and then the game that readers of this language come for. */
function inOrder<Course extends { id: string }>([tiles, ...games]: Course[]): Course[] {
  return [tiles, ...games.sort((a, b) => leaderFirst(a.id, b.id))];
}
</script>

<Page title={t("learn.title")}>
  <hgroup>
    <h1>{t("learn.heading")}</h1>
    <p class="muted">{t("learn.text")}</p>
  </hgroup>
  <Awaited value={loadCourses()}>
    {#snippet children(courses)}
      <div class="courses">
        {#each inOrder(courses) as course (course.id)}
          <CourseCard {course} />
        {/each}
      </div>
    {/snippet}
  </Awaited>
</Page>

<style>
hgroup {
  margin: clamp(0.5rem, 3vmin, 2rem) 0 clamp(0.75rem, 3vmin, 1.75rem);
  text-align: center;
}

h1 {
  margin-bottom: 0.25rem;
  font-size: clamp(1.75rem, 5vmin, 3rem);
}

.courses {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, max(21rem, 40%)), 1fr));
  gap: clamp(0.75rem, 2vmin, 1.25rem);
}
</style>
