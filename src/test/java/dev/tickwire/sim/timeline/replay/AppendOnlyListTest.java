package dev.tickwire.sim.timeline.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class AppendOnlyListTest {
    @Test
    void viewsStayAsTheyWereAndAreEqualExactlyWhenTheirItemsAre() {
        Random random = new Random(1);
        AppendOnlyList<Integer> list = new AppendOnlyList<>();
        List<List<Integer>> views = new ArrayList<>();
        List<List<Integer>> copies = new ArrayList<>();
        for (int i = 0; i < 80; i++) {
            if (random.nextInt(8) == 0) {
                list.keep(0, Math.max(0, list.size() - random.nextInt(3)));
            } else {
                list.add(random.nextInt(2));
            }
            views.add(list.view());
            copies.add(List.copyOf(list.view()));
        }

        assertThat(views).isEqualTo(copies);
        assertThat(views.stream().map(views::indexOf))
                .isEqualTo(copies.stream().map(copies::indexOf).toList());
    }
}
