//! The rows that change when a member goes, is deleted, or becomes another player.

use sqlx::{AnyConnection, query_scalar};

use super::membership::{lock_group, members_of, run};

/// For a player who is being deleted.
pub async fn leave_all(connection: &mut AnyConnection, player: &str) -> sqlx::Result<()> {
    for group in groups_of(connection, player).await? {
        lock_group(connection, &group).await?;
        take_out(connection, &group, player).await?;
    }
    run(connection, &["DELETE FROM daily_scores WHERE player = $1"], &[player]).await
}

/// For a player whose last device has been linked to another. Where both were members, they become one.
pub async fn move_memberships(connection: &mut AnyConnection, from: &str, to: &str) -> sqlx::Result<()> {
    let in_group = [
        "UPDATE player_groups SET owner = $3 WHERE id = $1 AND owner = $2",
        "UPDATE group_scores SET player = $3 WHERE group_id = $1 AND player = $2",
        "UPDATE group_games SET entered_by = $3 WHERE group_id = $1 AND entered_by = $2",
        "DELETE FROM members WHERE group_id = $1 AND player = $2
            AND EXISTS (SELECT 1 FROM members WHERE group_id = $1 AND player = $3)",
        "UPDATE members SET player = $3 WHERE group_id = $1 AND player = $2",
    ];
    for group in groups_of(connection, from).await? {
        lock_group(connection, &group).await?;
        run(connection, &in_group, &[&group, from, to]).await?;
    }
    let elsewhere = [
        "INSERT INTO daily_scores SELECT $2, day, game, result FROM daily_scores WHERE player = $1 ON CONFLICT DO NOTHING",
        "INSERT INTO barred SELECT group_id, $2 FROM barred WHERE player = $1 ON CONFLICT DO NOTHING",
    ];
    run(connection, &elsewhere, &[from, to]).await
}

/// Its tables go on as ordinary ones.
pub async fn delete_group(connection: &mut AnyConnection, group: &str) -> sqlx::Result<()> {
    let statements = [
        "DELETE FROM members WHERE group_id = $1",
        "DELETE FROM barred WHERE group_id = $1",
        "DELETE FROM group_tables WHERE group_id = $1",
        "DELETE FROM group_games WHERE group_id = $1",
        "DELETE FROM group_scores WHERE group_id = $1",
        "DELETE FROM player_groups WHERE id = $1",
    ];
    run(connection, &statements, &[group]).await
}

/// In one order, so that two servers which lock them all cannot deadlock.
async fn groups_of(connection: &mut AnyConnection, player: &str) -> sqlx::Result<Vec<String>> {
    let sql = "SELECT group_id FROM members WHERE player = $1 ORDER BY group_id";
    query_scalar(sql).bind(player).fetch_all(connection).await
}

/// An owner's place goes to whoever has been there longest, and the last to go takes the group along.
pub async fn take_out(connection: &mut AnyConnection, group: &str, player: &str) -> sqlx::Result<()> {
    let statements = [
        "DELETE FROM table_keys WHERE hash IN (SELECT key_hash FROM members WHERE group_id = $1 AND player = $2)",
        "DELETE FROM members WHERE group_id = $1 AND player = $2",
    ];
    run(connection, &statements, &[group, player]).await?;
    let Some(heir) = members_of(connection, group).await?.into_iter().next() else {
        return delete_group(connection, group).await;
    };
    let handing_on = "UPDATE player_groups SET owner = $3 WHERE id = $1 AND owner = $2";
    run(connection, &[handing_on], &[group, player, &heir.member.id]).await
}
