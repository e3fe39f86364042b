//! The rows that hold a table's pictures.

use std::net::IpAddr;

use sqlx::{query, query_as};

use super::database::bytes_of_row;
use super::problem::Problem;
use super::state::Server;
use crate::play::LiveCode;
use crate::rules::ScanId;

pub async fn store(
    server: &Server,
    address: IpAddr,
    code: LiveCode,
    id: &ScanId,
    content: &str,
) -> Result<(), Problem> {
    if ids_at(server, code).await?.iter().any(|held| held == id.as_str()) {
        return Ok(());
    }
    let bytes = bytes_of_row(&[id.as_str(), content]);
    server.space.take_for_new_table(address, bytes)?;
    let storing = query("INSERT INTO table_pictures VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
    server.database.pool.execute(storing.bind(code.to_string()).bind(id.as_str()).bind(content)).await?;
    server.space.count_stored(bytes);
    Ok(())
}

pub async fn content(server: &Server, code: LiveCode, id: &ScanId) -> sqlx::Result<Option<(String,)>> {
    let reading = query_as("SELECT content FROM table_pictures WHERE code = $1 AND id = $2");
    Ok(server.database.pool.fetch(reading.bind(code.to_string()).bind(id.as_str())).await?.pop())
}

pub async fn ids_at(server: &Server, code: LiveCode) -> sqlx::Result<Vec<String>> {
    let listing = query_as("SELECT id FROM table_pictures WHERE code = $1 ORDER BY id").bind(code.to_string());
    Ok(server.database.pool.fetch(listing).await?.into_iter().map(|(id,)| id).collect())
}
